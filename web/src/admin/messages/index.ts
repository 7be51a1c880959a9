import * as desk from '../desk/messages'
import enCommon from './en/common.json'
import enShell from './en/shell.json'
import zhCommon from './zh/common.json'
import zhShell from './zh/shell.json'

export const en = { ...enCommon, ...enShell, ...desk.en }
export const zh = { ...zhCommon, ...zhShell, ...desk.zh }
