package gamestore

import "strconv"

// Epoch is one load of a game.
type Epoch struct {
	GameID, Number int64
}

// keys builds every key. Those of a game share a hash tag, so that one script can
// use them all, and games spread over a Redis Cluster.
type keys struct {
	namespace string
}

// directory is a hash of every published game in brief.
func (k keys) directory() string { return k.namespace + ":games" }

// head is a hash of the current epoch, its stamp, its setup and its counts.
func (k keys) head(gameID int64) string { return k.game(gameID) + "head" }

// lease names the preheat that is working on the game.
func (k keys) lease(gameID int64) string { return k.game(gameID) + "lease" }

// hold is a version that staff are replacing, and that must not be loaded.
func (k keys) hold(gameID int64) string { return k.game(gameID) + "hold" }

// players is a hash of each player's record, and of each win by its request.
func (k keys) players(e Epoch) string { return k.epoch(e) + "players" }

// journal is a stream of the entries that Kafka has not acknowledged.
func (k keys) journal(e Epoch) string { return k.epoch(e) + "journal" }

// tokens is a sorted list of "token:prize:unit".
func (k keys) tokens(e Epoch, list int) string { return k.epoch(e) + "tokens:" + strconv.Itoa(list) }

// stock is a hash of what a wheel has given of each prize.
func (k keys) stock(e Epoch) string { return k.epoch(e) + "stock" }

// chances is a hash of all that each player was granted. It lies outside the
// epochs, so that a grant made during a rebuild is not lost.
func (k keys) chances(gameID int64) string { return k.game(gameID) + "chances" }

// common returns the head, the players and the journal, and then each token list.
func (k keys) common(e Epoch, lists int) []string {
	all := []string{k.head(e.GameID), k.players(e), k.journal(e)}
	for list := range lists {
		all = append(all, k.tokens(e, list))
	}
	return all
}

// live returns all that a live game is made of. Only a wheel has no token list.
func (k keys) live(head Head) []string {
	if head.Lists == 0 {
		return append(k.common(head.Epoch, 0), k.stock(head.Epoch), k.chances(head.Epoch.GameID))
	}
	return k.common(head.Epoch, head.Lists)
}

func (k keys) game(gameID int64) string {
	return k.namespace + ":{" + strconv.FormatInt(gameID, 10) + "}:"
}

func (k keys) epoch(e Epoch) string {
	return k.game(e.GameID) + "e" + strconv.FormatInt(e.Number, 10) + ":"
}
