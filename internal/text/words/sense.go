package words

import (
	"hash/crc32"
	"math"
	"sort"
	"unsafe"

	"github.com/tphakala/simd/i8"

	"bbs.example/master/data"
)

const senseWidth = 96

// Sense is a rough meaning of a word out of its context, or of several words in no order.
type Sense struct {
	weight    uint8
	direction [senseWidth]int8 // of length senseUnit
}

const senseUnit = 255

// A record of data.Senses is the CRC-32 of a word, big-endian, and its Sense. They are in order.
const senseRecord = 4 + int(unsafe.Sizeof(Sense{}))

// SenseOf finds a word or its stem among the common ones, or gives nil.
func SenseOf(word Word) *Sense {
	table := data.Senses()
	keyAt := func(i int) uint32 {
		key := table[i*senseRecord:]
		return uint32(key[0])<<24 | uint32(key[1])<<16 | uint32(key[2])<<8 | uint32(key[3])
	}
	count := len(table) / senseRecord
	for _, form := range [...]string{word.Text, word.Stem, word.Stem + "e"} {
		key := crc32.ChecksumIEEE([]byte(form))
		if at := sort.Search(count, func(i int) bool { return keyAt(i) >= key }); at < count && keyAt(at) == key {
			return (*Sense)(unsafe.Pointer(unsafe.StringData(table[at*senseRecord+4:])))
		}
	}
	return nil
}

// SenseOfAll adds up the senses of some words, each by its weight.
func SenseOfAll(list []Word) *Sense {
	var sum [senseWidth]float32
	for _, word := range list {
		if sense := SenseOf(word); sense != nil {
			for i, part := range sense.direction {
				sum[i] += sense.Weight() * float32(part)
			}
		}
	}
	var squares float32
	for _, part := range sum {
		squares += part * part
	}
	all := &Sense{weight: math.MaxUint8}
	i8.Quantize(all.direction[:], sum[:], max(float32(math.Sqrt(float64(squares))), 1)/senseUnit, 0)
	return all
}

// Weight is how much a word adds to the meaning of a sentence, from 0 to 1.
func (s *Sense) Weight() float32 { return float32(s.weight) / math.MaxUint8 }

// Similarity is about 1 for the same sense, and about 0 for unrelated ones.
func (s *Sense) Similarity(other *Sense) float32 {
	return float32(i8.DotProduct(s.direction[:], other.direction[:])) / (senseUnit * senseUnit)
}
