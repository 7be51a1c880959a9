package notify

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/auth"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
)

func TestStandardWordingsPassTheirOwnCheck(t *testing.T) {
	t.Parallel()
	require.Len(t, standardTemplates(), len(standardWordings))
	for id, template := range standardTemplates() {
		require.NoError(t, checkWording(template, template.GetWording()), id)
	}
}

func TestValuesStayTextOnOneLine(t *testing.T) {
	t.Parallel()
	message := fill(&notifyv1.Wording{Subject: "Hi\n${name}", Body: "${name}\n$5 ${prize}"},
		content{Values: map[string]string{varName: "${prize}\r\nBcc:\x00x\u2028y", varPrize: "$1", varGame: "unused"}})
	require.Equal(t, "Hi ${prize} Bcc: x y", message.Subject)
	require.Equal(t, "${prize} Bcc: x y\n$5 $1", message.Body)
	require.NotContains(t, message.Values, varGame)
}

func TestBadWordingIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ id, subject, body, mention string }{
		{"win-mail-en", " ", "b", "subject: is required"},
		{"win-mail-en", "s", "", "body: is required"},
		{"win-mail-en", "${code}", "b", "subject: has ${code}"},
		{"win-mail-en", "s", "${name ${game}", "never closed"},
		{"win-sms-en", "s", "b", "only for mail"},
		{"win-sms-en", "", "${link}", "has ${link}"},
		{"sign-in-sms-zh", "", "b", "must have ${code}"},
	} {
		require.ErrorContains(t, checkWording(standardTemplates()[c.id], &notifyv1.Wording{Subject: c.subject, Body: c.body}), c.mention)
	}
}

func TestOnlyAnAdminChangesATemplateWithACode(t *testing.T) {
	t.Parallel()
	operator := auth.WithCaller(t.Context(), auth.Caller{Role: apiv1.Role_OPERATOR})
	_, err := changeable(operator, "win-mail-en")
	require.NoError(t, err)
	_, err = changeable(operator, "reset-password-mail-en")
	require.ErrorIs(t, err, errAdminsTemplate)
	_, err = changeable(auth.WithCaller(t.Context(), auth.Caller{Role: apiv1.Role_ADMIN}), "reset-password-mail-en")
	require.NoError(t, err)
}
