package calendar_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/flashdraw/flashdraw/pkg/calendar"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

const hourMs = int64(time.Hour / time.Millisecond)

// clockChanges are moments at which a zone's clocks jump.
var clockChanges = []struct {
	name, zone, at string
	// dayHours is the length of the day that holds the moment.
	dayHours float64
}{
	{"skips an hour", "America/New_York", "2024-03-10T07:00:00Z", 23},
	{"repeats an hour", "America/New_York", "2024-11-03T06:00:00Z", 25},
	{"repeats an hour east of Greenwich", "Europe/Berlin", "2024-10-27T01:00:00Z", 25},
	{"skips half an hour", "Australia/Lord_Howe", "2024-10-05T15:30:00Z", 23.5},
	{"skips midnight", "America/Santiago", "2024-09-08T04:00:00Z", 23},
	{"skips midnight east of Greenwich", "Asia/Beirut", "2024-03-30T22:00:00Z", 23},
	{"goes back from midnight", "America/Santiago", "2024-04-07T03:00:00Z", 25},
	{"goes back from midnight east of Greenwich", "Asia/Beirut", "2024-10-26T21:00:00Z", 25},
	{"repeats midnight", "America/Havana", "2024-11-03T05:00:00Z", 25},
	{"repeats midnight east of Greenwich", "Asia/Amman", "2021-10-28T22:00:00Z", 25},
	{"goes back over midnight", "America/St_Johns", "2010-11-07T02:31:00Z", 25},
	{"skips a date", "Pacific/Apia", "2011-12-30T10:00:00Z", 24},
}

func ms(t require.TestingT, text string) int64 {
	moment, err := time.Parse(time.RFC3339, text)
	require.NoError(t, err)
	return moment.UnixMilli()
}

// of returns the calendar of a zone, with hours such as "19:30-07:30".
func of(t require.TestingT, zone string, hours ...string) calendar.Calendar {
	game := &campaignv1.Game{TimeZone: zone}
	for _, period := range hours {
		from, until, _ := strings.Cut(period, "-")
		game.DailyHours = append(game.DailyHours, &campaignv1.DailyHours{From: from, Until: until})
	}
	days, err := calendar.Of(game)
	require.NoError(t, err)
	return days
}

// drawMoment returns a zone, and a moment within two days of one of its clock changes.
func drawMoment(t *rapid.T) (zone string, atMs int64) {
	change := rapid.SampledFrom(clockChanges).Draw(t, "change")
	return change.zone, ms(t, change.at) + rapid.Int64Range(-48*60, 48*60).Draw(t, "minutes")*60_000
}

func TestDayOfAClockChangeHasItsTrueLength(t *testing.T) {
	t.Parallel()
	for _, change := range clockChanges {
		t.Run(change.name, func(t *testing.T) {
			day := of(t, change.zone).Day(ms(t, change.at))
			require.Equal(t, int64(change.dayHours*float64(hourMs)), day.LengthMs())
		})
	}
}

func TestDaysCoverAllTimeOnce(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		zone, at := drawMoment(t)
		days := of(t, zone)
		day := days.Day(at)
		require.True(t, day.Contains(at))
		require.Equal(t, day, days.Day(day.FromMs))
		require.Equal(t, day, days.Day(day.UntilMs-1))
		require.Equal(t, day.UntilMs, days.Day(day.UntilMs).FromMs)

		window := calendar.Period{FromMs: at, UntilMs: at + rapid.Int64Range(1, 72*hourMs).Draw(t, "length")}
		for open := range days.Days(window) {
			require.Equal(t, []calendar.Period{days.Day(at).Clip(window)}, open)
			at = open[0].UntilMs
		}
		require.Equal(t, window.UntilMs, at)
	})
}

func TestOpenPeriodsFollowTheWallClock(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		zone, at := drawMoment(t)
		location, err := calendar.LoadZone(zone)
		require.NoError(t, err)
		var hours []string
		var isOpen [48]bool // By half hours.
		for range rapid.IntRange(1, 3).Draw(t, "periods") {
			from, length := rapid.IntRange(0, 47).Draw(t, "from"), rapid.IntRange(1, 47).Draw(t, "length")
			until := (from + length) % 48
			hours = append(hours, fmt.Sprintf("%d:%02d-%d:%02d", from/2, from%2*30, until/2, until%2*30))
			for i := range length {
				isOpen[(from+i)%48] = true
			}
		}
		window := calendar.Period{FromMs: at, UntilMs: at + 48*hourMs}

		periods := slices.Concat(slices.Collect(of(t, zone, hours...).Days(window))...)

		for i := 1; i < len(periods); i++ {
			require.LessOrEqual(t, periods[i-1].UntilMs, periods[i].FromMs)
		}
		for ; at < window.UntilMs; at += hourMs / 4 {
			clock := time.UnixMilli(at).In(location)
			if !isRepeated(clock) {
				open := slices.ContainsFunc(periods, func(p calendar.Period) bool { return p.Contains(at) })
				require.Equal(t, isOpen[clock.Hour()*2+clock.Minute()/30], open, clock)
			}
		}
	})
}

// isRepeated reports whether the zone's clocks show this time twice.
func isRepeated(clock time.Time) bool {
	reading := clock.Format(time.DateTime)
	return clock.Add(-time.Hour).Format(time.DateTime) == reading || clock.Add(time.Hour).Format(time.DateTime) == reading
}

func TestHoursPastMidnightBelongToTwoDays(t *testing.T) {
	t.Parallel()
	midnight := ms(t, "2027-02-05T00:00:00+08:00")
	period := func(from, until int64) calendar.Period {
		return calendar.Period{FromMs: midnight + from*hourMs, UntilMs: midnight + until*hourMs}
	}
	days := of(t, "Asia/Shanghai", "19:00-07:00", "06:00-08:00")

	require.Equal(t, [][]calendar.Period{{period(1, 8), period(19, 24)}, {period(24, 30)}}, slices.Collect(days.Days(period(1, 30))))
	first, open := days.FirstOpen(period(9, 99))
	require.True(t, open)
	require.Equal(t, period(19, 24), first)
	_, open = days.FirstOpen(period(8, 19))
	require.False(t, open)
}

func TestMonthStartsAtTheZonesMidnight(t *testing.T) {
	t.Parallel()
	days := of(t, "Asia/Shanghai")
	require.Equal(t, ms(t, "2027-02-01T00:00:00+08:00"), days.MonthStartMs(ms(t, "2027-02-28T15:59:59Z")))
	require.Equal(t, ms(t, "2027-03-01T00:00:00+08:00"), days.MonthStartMs(ms(t, "2027-02-28T16:00:00Z")))
	// Paraguay skipped the midnight with which this month began.
	require.Equal(t, ms(t, "2023-10-01T01:00:00-03:00"), of(t, "America/Asuncion").MonthStartMs(ms(t, "2023-10-20T00:00:00Z")))
}

func TestZonesAndClocksAreReadOrRefused(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"", "Local", "localtime", "Mars/Olympus", "+08:00"} {
		_, err := calendar.LoadZone(name)
		require.Error(t, err, name)
	}
	for text, want := range map[string]int{"00:00": 0, "7:30": 450, "24:00": 1440} {
		got, err := calendar.ParseClock(" " + text + " ")
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
	for _, text := range []string{"", "24:01", "12:60", "7", "-1:00"} {
		_, err := calendar.ParseClock(text)
		require.Error(t, err, text)
	}
}
