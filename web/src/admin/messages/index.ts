import * as desk from '../desk/messages'
import enCommon from './en/common.json'
import enDashboard from './en/dashboard.json'
import enEditor from './en/editor.json'
import enGames from './en/games.json'
import enProducts from './en/products.json'
import enShell from './en/shell.json'
import zhCommon from './zh/common.json'
import zhDashboard from './zh/dashboard.json'
import zhEditor from './zh/editor.json'
import zhGames from './zh/games.json'
import zhProducts from './zh/products.json'
import zhShell from './zh/shell.json'

export const en = { ...enCommon, ...enDashboard, ...enEditor, ...enGames, ...enProducts, ...enShell, ...desk.en }
export const zh = { ...zhCommon, ...zhDashboard, ...zhEditor, ...zhGames, ...zhProducts, ...zhShell, ...desk.zh }
