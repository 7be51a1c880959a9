package picture

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
	"golang.org/x/image/math/f64"
)

// metadataFormats holds the formats that are taken, under the names that package image gives them.
// Other packages of the program register more, such as TIFF.
var metadataFormats = map[string]imagemeta.ImageFormat{
	"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP, "gif": imagemeta.GIF,
}

// orientation turns stored pixels upright. It maps a point of the unit square
// to (o[0]x + o[1]y + o[2], o[3]x + o[4]y + o[5]).
type orientation f64.Aff3

var upright = orientation{1, 0, 0, 0, 1, 0}

// orientations holds the values of EXIF's Orientation tag.
var orientations = map[uint16]orientation{
	2: {-1, 0, 1, 0, 1, 0},  // Mirror left to right.
	3: {-1, 0, 1, 0, -1, 1}, // Half a turn.
	4: {1, 0, 0, 0, -1, 1},  // Mirror top to bottom.
	5: {0, 1, 0, 1, 0, 0},   // Mirror in the main diagonal.
	6: {0, -1, 1, 1, 0, 0},  // A quarter turn clockwise.
	7: {0, -1, 1, -1, 0, 1}, // Mirror in the other diagonal.
	8: {0, 1, 0, -1, 0, 1},  // A quarter turn anticlockwise.
}

// orientationOf takes a file whose metadata cannot be read to be upright, as browsers do.
func orientationOf(file []byte, format string) orientation {
	found := upright
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), ImageFormat: metadataFormats[format], Sources: imagemeta.EXIF,
		HandleTag: func(tag imagemeta.TagInfo) error {
			if tag.Tag != "Orientation" {
				return nil
			}
			value, _ := tag.Value.(uint16)
			if turn, known := orientations[value]; known {
				found = turn
			}
			return imagemeta.ErrStopWalking
		},
	})
	return found
}

// placement returns the size of the result, and the transform that takes the source's pixels there.
func placement(source image.Rectangle, turn orientation) (image.Point, f64.Aff3) {
	size := source.Size()
	if turn[0] == 0 {
		size.X, size.Y = size.Y, size.X
	}
	if longest := max(size.X, size.Y); longest > maxSide {
		size = image.Pt(max(1, size.X*maxSide/longest), max(1, size.Y*maxSide/longest))
	}
	var transform f64.Aff3
	for axis, length := range []float64{float64(size.X), float64(size.Y)} {
		from, to := turn[3*axis:], transform[3*axis:]
		to[0], to[1] = length*from[0]/float64(source.Dx()), length*from[1]/float64(source.Dy())
		to[2] = length*from[2] - to[0]*float64(source.Min.X) - to[1]*float64(source.Min.Y)
	}
	return size, transform
}
