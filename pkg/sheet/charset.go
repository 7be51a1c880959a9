package sheet

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	unicodes "golang.org/x/text/encoding/unicode"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

const byteOrderMark = "\uFEFF"

var errUnknownEncoding = refusal(apiv1.Reason_UNKNOWN_ENCODING,
	"the file's encoding is not plainly UTF-8; save it as \"CSV UTF-8\" or xlsx, or name its encoding, such as charset=gbk")

var errNotText = badFile("the file holds NUL bytes, so it is not text; save it as CSV or xlsx")

// decode returns a text file in UTF-8. It never guesses at a legacy encoding, since a wrong guess garbles names silently.
func decode(content []byte, charset string) ([]byte, error) {
	from, err := encodingOf(content, charset)
	if err != nil {
		return nil, err
	}
	text := content
	if from != unicodes.UTF8 {
		text, err = from.NewDecoder().Bytes(content)
	}
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return nil, errNotText
	}
	// This finds both what the decoder gave up on, and what an earlier program did.
	if garbled := bytes.IndexRune(text, utf8.RuneError); garbled >= 0 {
		return nil, refusal(apiv1.Reason_UNKNOWN_ENCODING, "row %d is garbled: it is in another encoding than the file claims, or was once saved in a wrong one",
			1+bytes.Count(text[:garbled], []byte("\n")))
	}
	return bytes.TrimPrefix(text, []byte(byteOrderMark)), nil
}

// encodingOf believes what the file shows beyond doubt before what the caller says.
func encodingOf(content []byte, charset string) (encoding.Encoding, error) {
	named, err := htmlindex.Get(charset)
	if err != nil && charset != "" {
		return nil, apierr.Invalid("charset", "is not an encoding, such as gbk, big5 or windows-1252")
	}
	if order, ok := utf16Order(content); ok {
		return unicodes.UTF16(order, unicodes.UseBOM), nil
	}
	isUTF8 := utf8.Valid(content)
	switch {
	case bytes.HasPrefix(content, []byte(byteOrderMark)), isUTF8 && !mayBeGBK(content):
		return unicodes.UTF8, nil
	case named != nil:
		return named, nil
	case isUTF8 && !hasRun(content):
		return unicodes.UTF8, nil
	case bytes.IndexByte(content, 0) >= 0:
		return nil, errNotText
	default:
		return nil, errUnknownEncoding
	}
}

// utf16Order knows UTF-16 by its mark, or else by its newlines, each of which has a
// zero for its other half. One stray NUL beside a newline is not enough.
func utf16Order(content []byte) (order unicodes.Endianness, ok bool) {
	start := content[:min(len(content), 4096)]
	pairs := map[string]int{}
	for pair := range slices.Chunk(start, 2) {
		pairs[string(pair)]++
	}
	mostly := func(newline string) bool {
		return 2*pairs[newline] > bytes.Count(start, []byte("\n")) && bytes.Count(start, []byte{0}) > 1
	}
	switch {
	case bytes.HasPrefix(start, []byte("\xFF\xFE")), mostly("\n\x00"):
		return unicodes.LittleEndian, true
	case bytes.HasPrefix(start, []byte("\xFE\xFF")), mostly("\x00\n"):
		return unicodes.BigEndian, true
	}
	return order, false
}

// mayBeGBK reports whether valid UTF-8 is common Chinese in GBK as well, as a short list can be: 谢伟 is "лΰ".
// All of its other characters then take two high bytes, and none is inside a Latin word.
func mayBeGBK(text []byte) bool {
	isLatin := func(i int) bool { return i >= 0 && i < len(text) && text[i]|0x20 >= 'a' && text[i]|0x20 <= 'z' }
	for i := 0; i < len(text); i++ {
		if text[i] < utf8.RuneSelf {
			continue
		}
		if text[i] >= 0xE0 || text[i+1] < 0xA1 || isLatin(i-1) || isLatin(i+2) {
			return false
		}
		i++
	}
	return true
}

// hasRun reports whether two characters that are not ASCII stand together, as they would in any Chinese name.
func hasRun(text []byte) bool {
	for run := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r < utf8.RuneSelf }) {
		if utf8.RuneCount(run) > 1 {
			return true
		}
	}
	return false
}
