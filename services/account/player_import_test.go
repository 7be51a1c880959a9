package account

import (
	"testing"

	"github.com/stretchr/testify/require"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

// upload returns how many players were added, updated and unchanged.
func (in *instance) upload(file string, preview bool) ([3]int32, error) {
	stream := must(in.ImportPlayers(in.admin))(in.t)
	require.NoError(in.t, stream.Send(&accountv1.ImportPlayersRequest{Chunk: []byte(file), Preview: preview}))
	counts, err := stream.CloseAndRecv()
	return [3]int32{counts.GetAdded(), counts.GetUpdated(), counts.GetUnchanged()}, err
}

func TestImportAddsUpdatesAndCanBeRepeated(t *testing.T) {
	in := start(t)
	in.vouchFor(&signInProfile{ExternalId: "00123", Name: new("Old"), Email: new("kept@example.com")})
	const file = "\uFEFF年会名单\n手机号;姓名;工号;等级;邮箱\n+86 13800138000;张伟;00123;2.0;\n\n;张伟;00124;;\n13900139000;李雷;;;\n;韩梅梅;;;Mei@example.com\n"

	require.Equal(t, [3]int32{3, 1, 0}, must(in.upload(file, true))(t))
	require.Equal(t, []string{"Old"}, in.search(""))
	require.Equal(t, [3]int32{3, 1, 0}, must(in.upload(file, false))(t))
	require.Equal(t, [3]int32{0, 0, 4}, must(in.upload(file, false))(t))

	updated := in.player("00123")
	require.Equal(t, []any{"张伟", int32(2), "kept@example.com", "13800138000"}, []any{updated.GetName(), updated.GetLevel(), updated.GetEmail(), updated.GetPhone()})
	require.Len(t, in.audited("ImportPlayers"), 2, "a preview is no change")
}

func TestBadImportNamesItsRowAndChangesNothing(t *testing.T) {
	in := start(t)

	for row, cause := range map[string]string{
		"b,Lei,1,1.38E+10":    "phone",
		"b,Lei,1,12345":       "phone number",
		"b,Lei,gold,":         "whole number",
		"b,Lei,1.5,":          "whole number",
		"b,Lei,1e10,":         "whole number",
		"Total,,12,":          "a total",
		"合计：,,,":              "a total",
		"```":                 "end of a table",
		"b,Lei,-1,":           "0 or more",
		",Lei,1,":             "is needed",
		"b,Lei,1,13800138000": "another player",
		"a,Lei,1,":            "same player as row 2",
	} {
		requireReason(t, apiv1.Reason_BAD_FILE, failure(in.upload("id,name,level,phone\na,Mei,1,13800138000\n"+row, false)), "row 3", cause)
	}

	require.Empty(t, in.search(""))
}
