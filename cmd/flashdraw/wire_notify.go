package main

import (
	"cmp"
	"errors"
	"fmt"
	"net/mail"
	"slices"
	"strings"
	"time"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
	"github.com/flashdraw/flashdraw/services/notify"
	"github.com/flashdraw/flashdraw/services/notify/sender"
)

var (
	mailServer = setting[sender.MailServer]{
		name: "smtp", usage: "the mail server: smtp://USER:PASSWORD@HOST:PORT, or smtps://…", secret: true, parse: sender.ParseMailServer,
	}
	mailFrom   = setting[string]{name: "mail-from", usage: "whom mail is from (default: the SMTP user, if that is an address)", parse: checkedBy(checkSender)}
	smsAccount = setting[sender.SMSAccount]{
		name: "aliyun-sms", usage: "https://KEY_ID:KEY_SECRET@dysmsapi.aliyuncs.com?sign=NAME", secret: true, parse: sender.ParseSMSAccount,
	}
	noticeLanguage = setting[string]{name: "notice-language", usage: "the language of mail and SMS: en or zh", standard: "en", parse: checkedBy(checkLanguage)}

	// mailToLog is declared nowhere, so that only `dev` can set it. It puts codes in the log.
	mailToLog = setting[bool]{name: "mail-to-log"}
)

func checkSender(text string) error {
	if _, err := mail.ParseAddress(text); err != nil {
		return errors.New("must be an address, or a name with one: Prizes <prizes@example.com>")
	}
	return nil
}

func checkLanguage(text string) error {
	if !slices.Contains(notify.Languages, text) {
		return fmt.Errorf("must be %s, not %q", strings.Join(notify.Languages, " or "), text)
	}
	return nil
}

func notifyService() service {
	return service{
		name: "notify", needs: needsSQL, calls: []string{"account", "raffle"}, sealed: []secret.Column{notify.Sealed},
		settings: []anySetting{mailServer, mailFrom, smsAccount, noticeLanguage},
		routes:   []route{notifyv1.RegisterSendServiceHandler, notifyv1.RegisterNoticeServiceHandler, notifyv1.RegisterTemplateServiceHandler},
		build: func(p *process) (registrant, error) {
			senders, err := buildSenders(p)
			if err != nil {
				return nil, err
			}
			return notify.New(notify.Deps{
				DB: p.stores.db, Secret: rootSecret.in(p.given), Senders: senders,
				Players: accountv1.NewContactServiceClient(p.conn("account")), Rosters: rafflev1.NewRosterServiceClient(p.conn("raffle")),
				Language: noticeLanguage.in(p.given), PublicURL: p.publicURL, Metrics: p.metrics, Log: p.logOf("notify"), Now: time.Now,
			}), nil
		},
	}
}

func buildSenders(p *process) (senders map[notifyv1.Channel]sender.Sender, err error) {
	senders, log := map[notifyv1.Channel]sender.Sender{}, p.logOf("notify")
	switch server := mailServer.in(p.given); {
	case p.given.has(mailServer):
		from := "flashdraw@localhost"
		if checkSender(server.User()) == nil {
			from = server.User()
		}
		senders[notifyv1.Channel_MAIL] = sender.SMTP{Server: server, From: cmp.Or(mailFrom.in(p.given), from)}
	case mailToLog.in(p.given):
		senders[notifyv1.Channel_MAIL] = sender.Log{Logger: log}
	default:
		log.Warn("mail is off, so no notices or codes are mailed; set " + mailServer.variable() + " to turn it on")
	}
	if p.given.has(smsAccount) {
		senders[notifyv1.Channel_SMS], err = sender.NewAliyun(smsAccount.in(p.given))
	}
	return senders, err
}
