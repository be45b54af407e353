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

// STORE_TOKEN sums each of four registers across, and stores the four sums.
#define STORE_TOKEN(token, a, b, c, d) \
	VPUNPCKLDQ    b, a, Z16;               \
	VPUNPCKHDQ    b, a, Z17;               \
	VPUNPCKLDQ    d, c, Z18;               \
	VPUNPCKHDQ    d, c, Z19;               \
	VPADDD        Z17, Z16, Z16;           \
	VPADDD        Z19, Z18, Z18;           \
	VPUNPCKLQDQ   Z18, Z16, Z17;           \
	VPUNPCKHQDQ   Z18, Z16, Z19;           \
	VPADDD        Z19, Z17, Z16;           \
	VEXTRACTI64X4 $1, Z16, Y17;            \
	VPADDD        Y17, Y16, Y16;           \
	VEXTRACTI32X4 $1, Y16, X17;            \
	VPADDD        X17, X16, X16;           \
	VPBROADCASTD  (token*4)(R8), X17;      \
	VPSLLD        $7, X17, X17;            \
	VPSUBD        X17, X16, X16;           \
	VMOVDQU32     X16, (token*4*const_blockRows)(DI)

// func fillVNNI(sums *tile, weights, tokens *int8, totals *int32, size int)
TEXT ·fillVNNI(SB), NOSPLIT, $0-40
	MOVQ sums+0(FP), DI
	MOVQ weights+8(FP), SI
	MOVQ totals+24(FP), R8
	MOVQ size+32(FP), CX
	LEAQ (CX)(CX*2), DX
	MOVL $0x80808080, AX
	VPBROADCASTD AX, Z31
	MOVQ $(const_blockRows/4), R9

fourRows:
	CLEAR(Z0, Z1, Z2, Z3)
	CLEAR(Z4, Z5, Z6, Z7)
	CLEAR(Z8, Z9, Z10, Z11)
	CLEAR(Z12, Z13, Z14, Z15)
	MOVQ tokens+16(FP), BX
	MOVQ CX, AX
	LEAQ (SI)(CX*8), R10

columns:
	PREFETCHT0 (R10)
	PREFETCHT0 64(R10)
	PREFETCHT0 128(R10)
	PREFETCHT0 192(R10)
	VPXORD (SI), Z31, Z16
	VPXORD (SI)(CX*1), Z31, Z17
	VPXORD (SI)(CX*2), Z31, Z18
	VPXORD (SI)(DX*1), Z31, Z19
	ADD_TOKEN((BX), Z0, Z1, Z2, Z3)
	ADD_TOKEN((BX)(CX*1), Z4, Z5, Z6, Z7)
	ADD_TOKEN((BX)(CX*2), Z8, Z9, Z10, Z11)
	ADD_TOKEN((BX)(DX*1), Z12, Z13, Z14, Z15)
	ADDQ $256, R10
	ADDQ $64, SI
	ADDQ $64, BX
	SUBQ $64, AX
	JNZ  columns

	STORE_TOKEN(0, Z0, Z1, Z2, Z3)
	STORE_TOKEN(1, Z4, Z5, Z6, Z7)
	STORE_TOKEN(2, Z8, Z9, Z10, Z11)
	STORE_TOKEN(3, Z12, Z13, Z14, Z15)
	ADDQ DX, SI
	ADDQ $16, DI
	DECQ R9
	JNZ  fourRows
	VZEROUPPER
	RET
