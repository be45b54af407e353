#include "textflag.h"
#include "go_asm.h"

// VPDPBUSD wants one side unsigned, so each weight is raised by 128, and 128 times the token's total is taken off again.

#define CLEAR(a, b, c, d) \
	VPXORD a, a, a; VPXORD b, b, b; VPXORD c, c, c; VPXORD d, d, d

// ADD_TOKEN adds one token's products with the four rows in Z16 to Z19.
#define ADD_TOKEN(token, a, b, c, d) \
	VMOVDQU32 token, Z20;   \
	VPDPBUSD  Z20, Z16, a;  \
	VPDPBUSD  Z20, Z17, b;  \
	VPDPBUSD  Z20, Z18, c;  \
	VPDPBUSD  Z20, Z19, d

// ADD_FOUR leaves in each lane of a the four sums across that lane of a, b, c and d.
#define ADD_FOUR(a, b, c, d) \
	VPUNPCKLDQ  b, a, Z16; \
	VPUNPCKHDQ  b, a, a;   \
	VPUNPCKLDQ  d, c, Z17; \
	VPUNPCKHDQ  d, c, c;   \
	VPADDD      Z16, a, a; \
	VPADDD      Z17, c, c; \
	VPUNPCKLQDQ c, a, Z16; \
	VPUNPCKHQDQ c, a, a;   \
	VPADDD      Z16, a, a

// ADD_LANES leaves in a the sums of neighbouring lanes: first its own, and then those of b.
#define ADD_LANES(a, b) \
	VSHUFI32X4 $0x88, b, a, Z16; \
	VSHUFI32X4 $0xdd, b, a, a;   \
	VPADDD     Z16, a, a

#define FETCH_AHEAD \
	PREFETCHT1 (R10); ADDQ R11, R10

// func fillVNNI(sums *tile, weights, tokens *int8, size int, ahead *int8, aheadStep int, totals *int32)
TEXT ·fillVNNI(SB), NOSPLIT, $0-56
	MOVQ sums+0(FP), DI
	MOVQ weights+8(FP), SI
	MOVQ size+24(FP), CX
	MOVQ ahead+32(FP), R10
	MOVQ aheadStep+40(FP), R11
	MOVQ totals+48(FP), R8
	LEAQ (CX)(CX*2), DX
	MOVL $0x80808080, AX
	VPBROADCASTD AX, Z31
	MOVQ $(const_blockRows/4), R9

	// Each lane of Z30 has what is to be taken off one token's sums.
	VPBROADCASTD (R8), Z30
	VPBROADCASTD 4(R8), X16
	VINSERTI32X4 $1, X16, Z30, Z30
	VPBROADCASTD 8(R8), X16
	VINSERTI32X4 $2, X16, Z30, Z30
	VPBROADCASTD 12(R8), X16
	VINSERTI32X4 $3, X16, Z30, Z30
	VPSLLD       $7, Z30, Z30

fourRows:
	CLEAR(Z0, Z1, Z2, Z3)
	CLEAR(Z4, Z5, Z6, Z7)
	CLEAR(Z8, Z9, Z10, Z11)
	CLEAR(Z12, Z13, Z14, Z15)
	MOVQ tokens+16(FP), BX
	MOVQ CX, AX

columns:
	FETCH_AHEAD
	FETCH_AHEAD
	VPXORD (SI), Z31, Z16
	VPXORD (SI)(CX*1), Z31, Z17
	VPXORD (SI)(CX*2), Z31, Z18
	VPXORD (SI)(DX*1), Z31, Z19
	ADD_TOKEN((BX), Z0, Z1, Z2, Z3)
	ADD_TOKEN((BX)(CX*1), Z4, Z5, Z6, Z7)
	ADD_TOKEN((BX)(CX*2), Z8, Z9, Z10, Z11)
	ADD_TOKEN((BX)(DX*1), Z12, Z13, Z14, Z15)
	ADDQ $64, SI
	ADDQ $64, BX
	SUBQ $64, AX
	JNZ  columns

	ADD_FOUR(Z0, Z1, Z2, Z3)
	ADD_FOUR(Z4, Z5, Z6, Z7)
	ADD_FOUR(Z8, Z9, Z10, Z11)
	ADD_FOUR(Z12, Z13, Z14, Z15)
	ADD_LANES(Z0, Z4)
	ADD_LANES(Z8, Z12)
	ADD_LANES(Z0, Z8)
	VPSUBD        Z30, Z0, Z0
	VMOVDQU32     X0, (DI)
	VEXTRACTI32X4 $1, Z0, (4*const_blockRows)(DI)
	VEXTRACTI32X4 $2, Z0, (8*const_blockRows)(DI)
	VEXTRACTI32X4 $3, Z0, (12*const_blockRows)(DI)
	ADDQ DX, SI
	ADDQ $16, DI
	DECQ R9
	JNZ  fourRows
	VZEROUPPER
	RET

// VPMADDUBSW also wants one side unsigned, and its sums must fit 16 bits. So each weight gives its sign to the token's value.

// ADD_SIGNED adds one token's products with the two rows in Y8 and Y9, whose sizes are in Y10 and Y11.
#define ADD_SIGNED(token, a, b) \
	VMOVDQU    token, Y13;    \
	VPSIGNB    Y8, Y13, Y12;  \
	VPSIGNB    Y9, Y13, Y13;  \
	VPMADDUBSW Y12, Y10, Y12; \
	VPMADDUBSW Y13, Y11, Y13; \
	VPMADDWD   Y15, Y12, Y12; \
	VPMADDWD   Y15, Y13, Y13; \
	VPADDD     Y12, a, a;     \
	VPADDD     Y13, b, b

// STORE_PAIRS sums each of four registers across, and stores two sums for each of two tokens.
#define STORE_PAIRS(token, a, b, c, d) \
	VPHADDD      b, a, Y12;                          \
	VPHADDD      d, c, Y13;                          \
	VPHADDD      Y13, Y12, Y12;                      \
	VEXTRACTI128 $1, Y12, X13;                       \
	VPADDD       X13, X12, X12;                      \
	VMOVQ        X12, (token*4*const_blockRows)(DI); \
	VPEXTRQ      $1, X12, ((token+1)*4*const_blockRows)(DI)

#define CLEAR_EIGHT \
	VPXOR Y0, Y0, Y0; VPXOR Y1, Y1, Y1; VPXOR Y2, Y2, Y2; VPXOR Y3, Y3, Y3; \
	VPXOR Y4, Y4, Y4; VPXOR Y5, Y5, Y5; VPXOR Y6, Y6, Y6; VPXOR Y7, Y7, Y7

// func fillAVX2(sums *tile, weights, tokens *int8, size int, ahead *int8, aheadStep int)
TEXT ·fillAVX2(SB), NOSPLIT, $0-48
	MOVQ sums+0(FP), DI
	MOVQ weights+8(FP), SI
	MOVQ size+24(FP), CX
	MOVQ ahead+32(FP), R10
	MOVQ aheadStep+40(FP), R11
	LEAQ (CX)(CX*2), DX
	VPCMPEQW Y15, Y15, Y15
	VPABSW   Y15, Y15 // ones
	MOVQ $(const_blockRows/2), R9

twoRows:
	CLEAR_EIGHT
	MOVQ tokens+16(FP), BX
	MOVQ CX, AX

columns:
	FETCH_AHEAD
	VMOVDQU (SI), Y8
	VMOVDQU (SI)(CX*1), Y9
	VPABSB  Y8, Y10
	VPABSB  Y9, Y11
	ADD_SIGNED((BX), Y0, Y1)
	ADD_SIGNED((BX)(CX*1), Y2, Y3)
	ADD_SIGNED((BX)(CX*2), Y4, Y5)
	ADD_SIGNED((BX)(DX*1), Y6, Y7)
	ADDQ $32, SI
	ADDQ $32, BX
	SUBQ $32, AX
	JNZ  columns

	STORE_PAIRS(0, Y0, Y1, Y2, Y3)
	STORE_PAIRS(2, Y4, Y5, Y6, Y7)
	ADDQ CX, SI
	ADDQ $8, DI
	DECQ R9
	JNZ  twoRows
	VZEROUPPER
	RET

// func blendAVX2(out *headRow, weights, rows *float32, count int)
TEXT ·blendAVX2(SB), NOSPLIT, $0-32
	MOVQ out+0(FP), DI
	MOVQ weights+8(FP), BX
	MOVQ rows+16(FP), SI
	MOVQ count+24(FP), CX
	CLEAR_EIGHT

row:
	VBROADCASTSS (BX), Y8
	VFMADD231PS  (SI), Y8, Y0
	VFMADD231PS  32(SI), Y8, Y1
	VFMADD231PS  64(SI), Y8, Y2
	VFMADD231PS  96(SI), Y8, Y3
	VFMADD231PS  128(SI), Y8, Y4
	VFMADD231PS  160(SI), Y8, Y5
	VFMADD231PS  192(SI), Y8, Y6
	VFMADD231PS  224(SI), Y8, Y7
	ADDQ $4, BX
	ADDQ $(4*const_width), SI
	DECQ CX
	JNZ  row

	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	VMOVUPS Y2, 64(DI)
	VMOVUPS Y3, 96(DI)
	VMOVUPS Y4, 128(DI)
	VMOVUPS Y5, 160(DI)
	VMOVUPS Y6, 192(DI)
	VMOVUPS Y7, 224(DI)
	VZEROUPPER
	RET
