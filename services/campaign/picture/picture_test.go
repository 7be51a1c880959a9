package picture_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/image/tiff"

	"github.com/flashdraw/flashdraw/services/campaign/picture"
)

var inks = color.Palette{color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}, color.RGBA{0, 0, 255, 255}, color.White}

const inkNames = "RGBW"

// quarters returns an image whose quarters read "RGBW" from the top left.
func quarters(width, height int) image.Image {
	canvas := image.NewRGBA(image.Rect(0, 0, width, height))
	for i, ink := range inks {
		quarter := image.Rect(0, 0, width/2, height/2).Add(image.Pt(i%2*width/2, i/2*height/2))
		draw.Draw(canvas, quarter, image.NewUniform(ink), image.Point{}, draw.Src)
	}
	return canvas
}

func encoded(tb testing.TB, format string, source image.Image) []byte {
	tb.Helper()
	var file bytes.Buffer
	require.NoError(tb, map[string]func() error{
		"jpeg": func() error { return jpeg.Encode(&file, source, nil) },
		"png":  func() error { return png.Encode(&file, source) },
		"gif":  func() error { return gif.Encode(&file, source, nil) },
		"tiff": func() error { return tiff.Encode(&file, source, nil) },
	}[format]())
	return file.Bytes()
}

// withOrientation gives a JPEG file an EXIF segment with that one tag, and a remark after it.
func withOrientation(file []byte, orientation byte) []byte {
	exif := "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" + "\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) +
		"\x00\x00\x00\x00\x00\x00" + "taken at home"
	return slices.Concat(file[:2], binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(len(exif)+2)), []byte(exif), file[2:])
}

// plainWebP returns a lossless WebP file of one colour. Each of its five prefix codes has one symbol, so the pixels take no bits.
func plainWebP(width, height int, ink color.NRGBA) []byte {
	bits, used := make([]byte, 16), 0
	put := func(value, length int) {
		for i := range length {
			bits[used/8] |= byte(value>>i&1) << (used % 8)
			used++
		}
	}
	put(0x2f, 8)
	put(width-1, 14)
	put(height-1, 14)
	put(1, 7) // It has alpha, is of version 0, and has no transform, colour cache or meta codes.
	for _, symbol := range []byte{ink.G, ink.R, ink.B, ink.A, 0} {
		put(0b101, 3)
		put(int(symbol), 8)
	}
	return slices.Concat([]byte("RIFF\x1c\x00\x00\x00WEBPVP8L\x10\x00\x00\x00"), bits)
}

func redrawn(t *testing.T, file []byte) (picture.Picture, image.Image) {
	t.Helper()
	result, err := picture.Redraw(file)
	require.NoError(t, err)
	shown, format, err := image.Decode(bytes.NewReader(result.Content))
	require.NoError(t, err)
	require.Equal(t, "image/"+format, result.ContentType)
	require.Equal(t, image.Pt(result.Width, result.Height), shown.Bounds().Size())
	return result, shown
}

// describe gives an image's size, and the ink in each of its corners.
func describe(shown image.Image) string {
	size := shown.Bounds().Size()
	text := fmt.Sprintf("%dx%d ", size.X, size.Y)
	for i := range inks {
		text += string(inkNames[inks.Index(shown.At(i%2*(size.X-1), i/2*(size.Y-1)))])
	}
	return text
}

func TestPhotoIsTurnedUprightAndLosesItsMetadata(t *testing.T) {
	t.Parallel()
	for orientation, want := range map[byte]string{
		1: "64x32 RGBW", 2: "64x32 GRWB", 3: "64x32 WBGR", 4: "64x32 BWRG",
		5: "32x64 RBGW", 6: "32x64 BRWG", 7: "32x64 WGBR", 8: "32x64 GWRB", 9: "64x32 RGBW",
	} {
		result, shown := redrawn(t, withOrientation(encoded(t, "jpeg", quarters(64, 32)), orientation))

		require.Equal(t, want, describe(shown), "orientation %d", orientation)
		require.Equal(t, "image/jpeg", result.ContentType)
		require.NotContains(t, string(result.Content), "Exif")
		require.NotContains(t, string(result.Content), "taken at home")
	}
}

func TestLargeImageIsScaledDownToFit(t *testing.T) {
	t.Parallel()
	for want, file := range map[string][]byte{
		"1600x50 RGBW": encoded(t, "png", quarters(3200, 100)),
		"50x1600 BRWG": withOrientation(encoded(t, "jpeg", quarters(3200, 100)), 6),
		"40x20 RGBW":   encoded(t, "gif", quarters(40, 20)),
		"1600x1 RRRR":  plainWebP(16000, 1, color.NRGBA{R: 255, A: 255}),
	} {
		_, shown := redrawn(t, file)
		require.Equal(t, want, describe(shown))
	}
}

func TestTransparencyIsKept(t *testing.T) {
	t.Parallel()
	for _, file := range [][]byte{encoded(t, "png", image.NewNRGBA(image.Rect(0, 0, 4, 4))), plainWebP(4, 4, color.NRGBA{})} {
		_, shown := redrawn(t, file)
		_, _, _, alpha := shown.At(1, 1).RGBA()
		require.Zero(t, alpha)
	}
}

func TestUnfitFileIsRefusedWithTheCause(t *testing.T) {
	t.Parallel()
	whole := encoded(t, "png", quarters(64, 64))
	for name, c := range map[string]struct {
		file  []byte
		cause string
	}{
		"nothing":              {nil, "not a JPEG, PNG, WebP or GIF"},
		"SVG":                  {[]byte(`<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>`), "not a JPEG"},
		"TIFF":                 {encoded(t, "tiff", quarters(4, 4)), "not a JPEG"},
		"cut in the header":    {whole[:12], "damaged"},
		"cut in the pixels":    {whole[:len(whole)/2], "damaged"},
		"few bytes, many dots": {plainWebP(16000, 16000, color.NRGBA{}), "16000 by 16000 pixels"},
	} {
		_, err := picture.Redraw(c.file)
		require.ErrorIs(t, err, picture.ErrUnfit, name)
		require.ErrorContains(t, err, c.cause, name)
	}
}

func FuzzAnyFileIsRedrawnOrRefused(f *testing.F) {
	f.Add(withOrientation(encoded(f, "jpeg", quarters(8, 4)), 6))
	f.Add(encoded(f, "png", quarters(8, 4)))
	f.Add(encoded(f, "gif", quarters(8, 4)))
	f.Add(plainWebP(8, 4, color.NRGBA{}))
	f.Fuzz(func(t *testing.T, file []byte) {
		if result, err := picture.Redraw(file); err != nil {
			require.ErrorIs(t, err, picture.ErrUnfit)
		} else {
			require.NotEmpty(t, result.Content)
		}
	})
}
