package notify

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
	"github.com/flashdraw/flashdraw/services/notify/sender"
)

// The variables of templates.
const (
	varName    = "name"
	varGame    = "game"
	varPrize   = "prize"
	varLink    = "link"
	varCode    = "code"
	varMinutes = "minutes"
)

// variable is written as in Aliyun's templates, so that one text serves both.
var variable = regexp.MustCompile(`\$\{[^{}]*\}`)

func variableName(match string) string { return match[len("${") : len(match)-len("}")] }

// fill puts values into a wording in one pass, so a value that looks like a variable stays as it is.
func fill(wording *notifyv1.Wording, c content) sender.Message {
	used := map[string]string{}
	value := func(match string) string {
		name := variableName(match)
		used[name] = oneLine(c.Values[name])
		return used[name]
	}
	return sender.Message{
		To: c.To, Subject: oneLine(variable.ReplaceAllStringFunc(wording.GetSubject(), value)),
		Body: variable.ReplaceAllStringFunc(wording.GetBody(), value), AliyunTemplateCode: wording.GetAliyunTemplateCode(), Values: used,
	}
}

// oneLine keeps a name from starting a header, or a paragraph, of its own.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// checkWording refuses what would make a template's messages wrong or useless.
func checkWording(template *notifyv1.Template, wording *notifyv1.Wording) error {
	var fields apierr.Fields
	isMail := template.GetChannel() == notifyv1.Channel_MAIL
	switch hasSubject := oneLine(wording.GetSubject()) != ""; {
	case isMail && !hasSubject:
		fields.Add("subject", "is required")
	case !isMail && hasSubject:
		fields.Add("subject", "is only for mail")
	}
	if isMail && wording.GetAliyunTemplateCode() != "" {
		fields.Add("aliyunTemplateCode", "is only for SMS")
	}
	if oneLine(wording.GetBody()) == "" {
		fields.Add("body", "is required")
	} else if carriesCode(template.GetPurpose()) && !strings.Contains(wording.GetBody(), "${"+varCode+"}") {
		fields.Add("body", "must have ${%s} in it", varCode)
	}
	checkVariables(&fields, "subject", wording.GetSubject(), template.GetVariables())
	checkVariables(&fields, "body", wording.GetBody(), template.GetVariables())
	return fields.Err()
}

func checkVariables(fields *apierr.Fields, field, text string, known []string) {
	for _, match := range variable.FindAllString(text, -1) {
		if !slices.Contains(known, variableName(match)) {
			fields.Add(field, "has %s, but the variables are %s", match, strings.Join(known, ", "))
		}
	}
	if strings.Contains(variable.ReplaceAllString(text, " "), "${") {
		fields.Add(field, "has a ${ that is never closed")
	}
}
