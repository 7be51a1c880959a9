package delivery

import (
	"context"
	"fmt"
	"slices"
	"time"

	"gorm.io/gorm"
)

// endingsLookBack is the longest outage after which a game's end is still announced. It is well within keepMessages.
const endingsLookBack = 7 * 24 * time.Hour

// endingAnnouncer returns the task that tells webhooks of ended games. Nobody announces
// the clock passing an end, so it looks for them. The messages' unique key keeps
// instances from doubling up, and the task's memory only saves it from asking again.
func (s *Service) endingAnnouncer() func(context.Context) error {
	var told []event
	return func(ctx context.Context) error {
		db := s.deps.DB.WithContext(ctx)
		endpoints, err := findEndpoints(db)
		if err != nil || !slices.ContainsFunc(endpoints, func(e endpoint) bool { return slices.Contains(e.Events, gameEnded) }) {
			return err
		}
		endings, err := s.findEndings(db)
		if err != nil {
			return err
		}
		untold := slices.DeleteFunc(slices.Clone(endings), func(e event) bool { return slices.Contains(told, e) })
		if err := queueMessages(db, untold, s.now()); err != nil {
			return err
		}
		told = endings
		return nil
	}
}

func (s *Service) findEndings(db *gorm.DB) (endings []event, _ error) {
	now := s.now()
	since := now.Add(-endingsLookBack)
	realGames := db.Where("published AND NOT rehearsal").Session(&gorm.Session{})
	var timed, drawn []gameView
	if err := realGames.Where(endsOnTime).Where("end_time > ? AND end_time <= ?", since, now).Find(&timed).Error; err != nil {
		return nil, fmt.Errorf("find the games that have ended: %w", err)
	}
	for _, game := range timed {
		endings = append(endings, ending(game.ID, *game.EndTime))
	}

	err := realGames.Where("NOT "+endsOnTime).
		Where("EXISTS (SELECT 1 FROM view_hit h WHERE h.game_id = view_game.id AND h.hit_time > ?)", since).
		Where("(SELECT SUM(t.awarded) FROM view_prize_tally t WHERE t.game_id = view_game.id) >= " +
			"(SELECT SUM(p.total_amount) FROM view_prize p WHERE p.game_id = view_game.id)").Find(&drawn).Error
	if err != nil {
		return nil, fmt.Errorf("find the live games that are all drawn: %w", err)
	}
	for _, game := range drawn {
		var last hit
		if err := db.Where("game_id = ?", game.ID).Order("hit_time DESC").Take(&last).Error; err != nil {
			return nil, fmt.Errorf("find a live game's last hit: %w", err)
		}
		// The end waits out the hold too, since the last winners may yet be replaced.
		if !now.Before(last.HitTime.Add(s.deps.LiveHold)) {
			endings = append(endings, ending(game.ID, last.HitTime))
		}
	}
	return endings, nil
}

// ending names the moment too, as a live game that reopens ends again.
func ending(gameID int64, at time.Time) event {
	return event{what: gameEnded, gameID: gameID, subject: fmt.Sprintf("%d_%d", gameID, at.UnixMilli()), time: at.UTC()}
}
