import enAccess from './en/access.json'
import enCommon from './en/common.json'
import enDelivery from './en/delivery.json'
import enGames from './en/games.json'
import enNotices from './en/notices.json'
import enPlayers from './en/players.json'
import enWebhooks from './en/webhooks.json'
import zhAccess from './zh/access.json'
import zhCommon from './zh/common.json'
import zhDelivery from './zh/delivery.json'
import zhGames from './zh/games.json'
import zhNotices from './zh/notices.json'
import zhPlayers from './zh/players.json'
import zhWebhooks from './zh/webhooks.json'

export const en = {
  desk: { ...enAccess, ...enCommon, ...enDelivery, ...enGames, ...enNotices, ...enPlayers, ...enWebhooks },
}
export const zh = {
  desk: { ...zhAccess, ...zhCommon, ...zhDelivery, ...zhGames, ...zhNotices, ...zhPlayers, ...zhWebhooks },
}
