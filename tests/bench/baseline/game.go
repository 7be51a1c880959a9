package baseline

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/redis/go-redis/v9"
)

const tokensPerMs = 1000

// Game is a flash game with one prize, whose units fall due at random moments.
type Game struct {
	ID                int64
	Start, End        time.Time
	Units             int
	MaxDraws, MaxWins int
}

// Store keeps games in Redis, and nowhere else.
type Store struct {
	Redis  *redis.Client
	Prefix string
}

// gameKey names a hash of start, end, maxDraws and maxWins. The game's other keys extend it.
func (s Store) gameKey(gameID string) string { return s.Prefix + ":" + gameID }

// tokensKey names the sorted list of tokens.
func tokensKey(gameKey string) string { return gameKey + ":tokens" }

// playerKey names a hash of draws, wins, and the answer to each request.
func playerKey(gameKey string, playerID int64) string {
	return gameKey + ":" + strconv.FormatInt(playerID, 10)
}

// Open schedules a game.
func (s Store) Open(ctx context.Context, game Game) error {
	first, end := game.Start.UnixMilli()*tokensPerMs, game.End.UnixMilli()*tokensPerMs
	tokens := make([]int64, game.Units)
	for i := range tokens {
		tokens[i] = first + rand.Int64N(end-first)
	}
	slices.Sort(tokens)

	key := s.gameKey(strconv.FormatInt(game.ID, 10))
	_, err := s.Redis.Pipelined(ctx, func(pipe redis.Pipeliner) error {
		for _, token := range tokens {
			pipe.RPush(ctx, tokensKey(key), token)
		}
		pipe.HSet(ctx, key, "start", first, "end", end, "maxDraws", game.MaxDraws, "maxWins", game.MaxWins)
		return nil
	})
	return err
}

// Close removes a game, and returns how many of its tokens were left.
func (s Store) Close(ctx context.Context, gameID int64) (int, error) {
	key := s.gameKey(strconv.FormatInt(gameID, 10))
	left, err := s.Redis.LLen(ctx, tokensKey(key)).Result()
	if err != nil {
		return 0, fmt.Errorf("count tokens: %w", err)
	}
	for cursor := uint64(0); ; {
		var keys []string
		if keys, cursor, err = s.Redis.Scan(ctx, cursor, key+":*", 10_000).Result(); err != nil {
			return 0, fmt.Errorf("find keys: %w", err)
		}
		if err := s.Redis.Del(ctx, append(keys, key)...).Err(); err != nil {
			return 0, fmt.Errorf("delete keys: %w", err)
		}
		if cursor == 0 {
			return int(left), nil
		}
	}
}
