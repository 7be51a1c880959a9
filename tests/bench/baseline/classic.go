package baseline

import (
	"context"
	"errors"
	"strconv"

	"github.com/redis/go-redis/v9"
)

// undecided marks a request that is still being decided.
const undecided = "PENDING"

type terms struct {
	Start    int64 `redis:"start"`
	End      int64 `redis:"end"`
	MaxDraws int64 `redis:"maxDraws"`
	MaxWins  int64 `redis:"maxWins"`
}

// decideByCommands takes one round trip for each step, six for a loss.
func decideByCommands(ctx context.Context, client *redis.Client, d draw) (string, error) {
	first, err := client.HSetNX(ctx, d.playerKey, d.requestField, undecided).Result()
	if err != nil {
		return "", err
	}
	if !first {
		return client.HGet(ctx, d.playerKey, d.requestField).Result()
	}
	answer, err := spend(ctx, client, d)
	if err != nil {
		return "", err
	}
	return answer, client.HSet(ctx, d.playerKey, d.requestField, answer).Err()
}

func spend(ctx context.Context, client *redis.Client, d draw) (string, error) {
	var game terms
	switch err := client.HMGet(ctx, d.gameKey, "start", "end", "maxDraws", "maxWins").Scan(&game); {
	case err != nil:
		return "", err
	case game.Start == 0 || d.now < game.Start:
		return "NOT_STARTED", nil
	case d.now >= game.End:
		return "ENDED", nil
	}
	switch wins, err := client.HGet(ctx, d.playerKey, "wins").Int64(); {
	case err != nil && !errors.Is(err, redis.Nil):
		return "", err
	case wins >= game.MaxWins:
		return "WIN_LIMIT_REACHED", nil
	}
	draws, err := client.HIncrBy(ctx, d.playerKey, "draws", 1).Result()
	if err != nil || draws > game.MaxDraws {
		return "OUT_OF_DRAWS", err
	}
	left := strconv.FormatInt(game.MaxDraws-draws, 10)
	switch token, err := takeToken(ctx, client, d, game.MaxWins); {
	case errors.Is(err, redis.Nil):
		return "SOLD_OUT", nil
	case token == 0:
		return "LOST " + left, err
	default:
		return "WON " + left + " " + strconv.FormatInt(token, 10), err
	}
}

// takeToken returns 0 for a loss. Looking first spares most draws a pop and a push.
func takeToken(ctx context.Context, client *redis.Client, d draw, maxWins int64) (int64, error) {
	tokens := tokensKey(d.gameKey)
	if head, err := client.LIndex(ctx, tokens, 0).Int64(); err != nil || head > d.now {
		return 0, err
	}
	token, err := client.LPop(ctx, tokens).Int64()
	if err != nil {
		return 0, err
	}
	// Other draws ran since the look: they may have taken the due token, or this player's last win.
	if token <= d.now {
		if wins, err := client.HIncrBy(ctx, d.playerKey, "wins", 1).Result(); err != nil || wins <= maxWins {
			return token, err
		}
	}
	return 0, client.LPush(ctx, tokens, token).Err()
}
