package raffle

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"google.golang.org/protobuf/proto"

	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

// maxRolling is enough names for a screen to roll, whatever the size of the pool.
const maxRolling = 200

// ShowScene implements StageService.
func (s *Service) ShowScene(ctx context.Context, request *rafflev1.ShowSceneRequest) (*rafflev1.Stage, error) {
	return change(ctx, s, request.GetGameId(), func(l *live) (*rafflev1.Stage, error) {
		scene, err := l.compose(request)
		if err != nil {
			return nil, err
		}
		if err := l.show(scene); err != nil {
			return nil, err
		}
		return l.stage()
	})
}

func (l *live) compose(request *rafflev1.ShowSceneRequest) (*rafflev1.Scene, error) {
	scene := &rafflev1.Scene{Phase: request.GetPhase()}
	if !showsPool(scene) && scene.GetPhase() != rafflev1.Scene_WINNERS {
		return scene, nil
	}
	scene.PrizeId, scene.RoundId = request.GetPrizeId(), request.GetRoundId()
	if scene.GetRoundId() != 0 || !showsPool(scene) {
		round, err := l.round(scene.GetRoundId())
		if err != nil {
			return nil, err
		}
		scene.PrizeId, scene.PoolHash, scene.PoolSize, scene.AudienceNumber = round.PrizeID, round.PoolHash, round.PoolSize, round.AudienceNumber
	}
	if !showsPool(scene) {
		return scene, nil
	}
	return l.withPool(scene)
}

// withPool seals the pool of a scene's prize. Rolling keeps the seal that is on
// the screen, since the audience may have called its number already.
func (l *live) withPool(scene *rafflev1.Scene) (*rafflev1.Scene, error) {
	shown, err := l.scene()
	if err != nil {
		return nil, err
	}
	if scene.GetPhase() == rafflev1.Scene_ROLLING && showsPool(shown) && shown.GetPrizeId() == scene.GetPrizeId() && shown.GetRoundId() == scene.GetRoundId() {
		shown.Phase = rafflev1.Scene_ROLLING
		return shown, nil
	}
	p, err := l.prize(scene.GetPrizeId())
	if err != nil {
		return nil, err
	}
	sealed, err := l.sealPool(p, cmp.Or(scene.GetRoundId(), l.nextRound()))
	if err != nil {
		return nil, err
	}
	scene.PoolHash, scene.PoolSize, scene.AudienceNumber = sealed.pool.Hash, sealed.pick.GetPoolSize(), ""
	scene.RollingNumbers = sample(sealed.pool.Numbers, maxRolling)
	return scene, nil
}

// sample shuffles up to count numbers to the front, and returns them. It is only for show.
func sample(numbers []int32, count int) []int32 {
	count = min(count, len(numbers))
	for i := range count {
		j := i + rand.IntN(len(numbers)-i)
		numbers[i], numbers[j] = numbers[j], numbers[i]
	}
	return numbers[:count]
}

func showsPool(scene *rafflev1.Scene) bool {
	return scene.GetPhase() == rafflev1.Scene_PRIZE || scene.GetPhase() == rafflev1.Scene_ROLLING
}

func (l *live) scene() (*rafflev1.Scene, error) {
	scene := new(rafflev1.Scene)
	if err := proto.Unmarshal(l.row.Scene, scene); err != nil {
		return nil, fmt.Errorf("decode the scene: %w", err)
	}
	scene.Phase = cmp.Or(scene.GetPhase(), rafflev1.Scene_WELCOME)
	return scene, nil
}

func (l *live) show(scene *rafflev1.Scene) (err error) {
	l.row.Scene, err = proto.Marshal(scene)
	return err
}
