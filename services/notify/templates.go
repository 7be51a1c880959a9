package notify

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"google.golang.org/grpc/codes"
	"gorm.io/gorm/clause"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/contact"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
)

var errAdminsTemplate = apierr.New(codes.PermissionDenied, apiv1.Reason_PERMISSION_DENIED, "only an admin may change a template that carries a code")

// editedTemplate is a row of notice_template.
type editedTemplate struct {
	ID, Subject, Body, AliyunTemplateCode string
}

func (editedTemplate) TableName() string { return "notice_template" }

func (s *Service) loadTemplates(ctx context.Context) (map[string]*notifyv1.Template, error) {
	var edits []editedTemplate
	if err := s.deps.DB.WithContext(ctx).Find(&edits).Error; err != nil {
		return nil, fmt.Errorf("read the templates: %w", err)
	}
	templates := standardTemplates()
	for _, edit := range edits {
		if template := templates[edit.ID]; template != nil {
			template.Wording, template.Edited = &notifyv1.Wording{Subject: edit.Subject, Body: edit.Body, AliyunTemplateCode: edit.AliyunTemplateCode}, true
		}
	}
	return templates, nil
}

// ListTemplates implements TemplateService.
func (s *Service) ListTemplates(ctx context.Context, _ *notifyv1.ListTemplatesRequest) (*notifyv1.ListTemplatesResponse, error) {
	templates, err := s.loadTemplates(ctx)
	return &notifyv1.ListTemplatesResponse{Templates: slices.SortedFunc(maps.Values(templates), func(a, b *notifyv1.Template) int {
		return cmp.Or(cmp.Compare(a.GetPurpose(), b.GetPurpose()), cmp.Compare(a.GetId(), b.GetId()))
	})}, err
}

// changeable returns the standard template with an id, if the caller may change it.
func changeable(ctx context.Context, id string) (*notifyv1.Template, error) {
	template := standardTemplates()[id]
	switch {
	case template == nil:
		return nil, noSuchTemplate(id)
	case carriesCode(template.GetPurpose()) && !auth.CallerFrom(ctx).Has(apiv1.Role_ADMIN):
		return nil, errAdminsTemplate
	default:
		return template, nil
	}
}

func noSuchTemplate(id string) error {
	return apierr.NotFound("template", fmt.Sprintf("%.40q", id))
}

// UpdateTemplate implements TemplateService.
func (s *Service) UpdateTemplate(ctx context.Context, request *notifyv1.UpdateTemplateRequest) (*notifyv1.Template, error) {
	template, err := changeable(ctx, request.GetId())
	if err != nil {
		return nil, err
	}
	wording := request.GetWording()
	if err := checkWording(template, wording); err != nil {
		return nil, err
	}
	template.Wording, template.Edited = wording, true
	return template, s.deps.DB.WithContext(ctx).Clauses(clause.OnConflict{UpdateAll: true}).Create(&editedTemplate{
		ID: template.GetId(), Subject: wording.GetSubject(), Body: wording.GetBody(), AliyunTemplateCode: wording.GetAliyunTemplateCode(),
	}).Error
}

// ResetTemplate implements TemplateService.
func (s *Service) ResetTemplate(ctx context.Context, request *notifyv1.ResetTemplateRequest) (*notifyv1.Template, error) {
	template, err := changeable(ctx, request.GetId())
	if err != nil {
		return nil, err
	}
	return template, s.deps.DB.WithContext(ctx).Delete(&editedTemplate{ID: template.GetId()}).Error
}

// TryTemplate implements TemplateService.
func (s *Service) TryTemplate(ctx context.Context, request *notifyv1.TryTemplateRequest) (*notifyv1.TryTemplateResponse, error) {
	templates, err := s.loadTemplates(ctx)
	if err != nil {
		return nil, err
	}
	template := templates[request.GetId()]
	if template == nil {
		return nil, noSuchTemplate(request.GetId())
	}
	wording := cmp.Or(request.GetWording(), template.GetWording())
	if err := checkWording(template, wording); err != nil {
		return nil, err
	}
	sample, err := s.sampleFor(template, request.GetTo())
	if err != nil {
		return nil, err
	}
	message := fill(wording, sample)
	response := &notifyv1.TryTemplateResponse{Subject: message.Subject, Body: message.Body}
	if message.To != "" {
		err := s.send(ctx, template.GetChannel(), message)
		if response.Sent = err == nil; err != nil {
			response.Cause = causeOf(err, message)
		}
	}
	return response, nil
}

// sampleFor checks the recipient of a try, who may be left out.
func (s *Service) sampleFor(template *notifyv1.Template, to string) (sample content, err error) {
	sample.Values = maps.Clone(samples[template.GetLanguage()])
	sample.Values[varLink] = linkTo(s.deps.PublicURL, notice{GameID: 1})
	normalise := contact.Email
	if template.GetChannel() == notifyv1.Channel_SMS {
		normalise = contact.Phone
	}
	switch sample.To, err = normalise(to); {
	case err != nil:
		return sample, apierr.Invalid("to", "%s", err)
	case sample.To == "":
		return sample, nil
	default:
		return sample, s.requireOn(template.GetChannel())
	}
}
