#include "textflag.h"

// func addQuads(to, from *colour, quads int)
TEXT ·addQuads(SB), NOSPLIT, $0-24
	MOVQ to+0(FP), DI
	MOVQ from+8(FP), SI
	MOVQ quads+16(FP), CX

loop:
	MOVOU   (DI), X0
	MOVOU   (SI), X1
	PADDUSB X1, X0
	MOVOU   X0, (DI)
	ADDQ    $16, DI
	ADDQ    $16, SI
	DECQ    CX
	JNZ     loop
	RET
