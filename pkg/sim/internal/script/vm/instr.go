package vm

// Instr is one instruction. A, B and C are registers unless the opcode says
// otherwise. J is a jump's target or, on Lua instructions that can blame an
// operand, an index into Program.Notes.
type Instr struct {
	Op      Op
	A, B, C uint16
	K, J    int32
}

// Op is an opcode. Saves hold compiled code, so new opcodes go at the end.
type Op uint16

// In a Lua count (arguments, results, varargs), 0 means "up to the top that the
// last instruction left" and n+1 means n.
const (
	OpHalt      Op = iota // ends a thread or a nested call
	OpMove                // A = B
	OpLoad                // A = the value whose halves are K and J
	OpString              // A = Strings[K]
	OpJump                // goto J
	OpLoop                // goto J backwards, charging K operations
	OpJumpIf              // if A goto J
	OpJumpIfNot           // if not A goto J
	OpReturn              // return A
	OpReturnNone

	// JASS.
	OpAddI // A = B + C
	OpSubI
	OpMulI
	OpDivI
	OpModI
	OpAddIK // A = B + K
	OpMulIK
	OpDivIK // K is not zero
	OpAddR
	OpSubR
	OpMulR
	OpDivR
	OpAddRK // K holds the bits of a real
	OpMulRK
	OpDivRK // K is not zero
	OpIntToReal
	OpJoin     // A = B + C, strings
	OpJumpLtI  // if A < B goto J
	OpJumpLeI  // if A <= B goto J
	OpLoopLtI  // likewise with <, backwards, charging C operations
	OpJumpSame // if A and B have one payload goto J
	OpJumpDiffer
	OpJumpLtIK // if A < K goto J
	OpJumpGeIK
	OpJumpSameK
	OpJumpDifferK
	OpJumpLtR // if (A < B) == (C != 0) goto J
	OpJumpLeR
	OpJumpNearR // JASS ==, which has a tolerance
	OpJumpNeR
	OpGetGlobal // A = Globals[K]
	OpSetGlobal
	OpGetElem // A = global array K at B
	OpSetElem
	OpNewArray     // A = an array of Type K
	OpGetLocalElem // A = C[B]
	OpSetLocalElem
	OpCheckSet   // end the thread if A, named Notes[J], is unset
	OpCode       // A = function K
	OpCast       // A = the payload of B as Type K: the return bug
	OpCall       // A = function K (A, ...); it starts at J and has B registers
	OpNative     // A = native K (A, ...)
	OpCallHooked // OpCall, once Lua has replaced the function
	OpNativeHooked
	OpSetWatched // OpSetGlobal, once the host watches the variable

	// Lua. Register 0 holds the running closure.
	OpNewTable  // A = {}, with room for B items and C fields
	OpSetList   // A[K+i] = A+1+i, for count B
	OpGetIndex  // A = B[C]
	OpGetField  // A = B[Strings[K]]
	OpGetEnv    // A = upvalue B [Strings[K]]
	OpSetIndex  // B[C] = A
	OpSetField  // B[Strings[K]] = A
	OpSetEnv    // upvalue B [Strings[K]] = A
	OpSelf      // A+1 = B; A = B[Strings[K]]
	OpGetUp     // A = upvalue B
	OpGetUpCell // A = the content of the cell in upvalue B
	OpSetUpCell
	OpNewCell // A = a cell that holds A
	OpGetCell // A = the content of cell B
	OpSetCell
	OpClosure // A = a closure of function K
	OpAdd     // A = B + C
	OpSub
	OpMul
	OpDiv
	OpMod
	OpFloorDiv
	OpPow
	OpBitAnd
	OpBitOr
	OpBitXor
	OpShiftLeft
	OpShiftRight
	OpNegate // A = -B
	OpBitNot
	OpAddK // A = B + the integer K
	OpSubK
	OpNot
	OpLength
	OpConcat // A = B .. B+1 .. ... .. C
	OpJumpEq // if (A == B) == (C != 0) goto J
	OpJumpLt
	OpJumpLe
	OpJumpEqK // likewise, with the integer K for B
	OpJumpLtK
	OpJumpLeK
	OpJumpGtK
	OpJumpGeK
	OpJumpNil    // if (A == nil) == (C != 0) goto J
	OpCallValue  // count C from A = A(count B from A+1)
	OpTailCall   // an OpReturnMany always follows
	OpProtect    // OpCallValue with A-1 = true; on an error, A = it and goto J
	OpReturnMany // return count B from A
	OpVararg     // count C from A = the varargs packed in B
	OpForPrep    // A, A+1, A+2 are start, limit, step; A+3 = A, or goto J
	OpForLoop    // step; if within the limit, A+3 = A and OpLoop
	OpIterate    // count C from A+3 = A(A+1, A+2)
	OpIterLoop   // if A+3 is not nil, A+2 = A+3 and OpLoop

	opCount
)

// LoadInstr returns the instruction that loads v, which is not on the heap.
func LoadInstr(reg uint16, v Value) Instr {
	v = v.canonical()
	return Instr{Op: OpLoad, A: reg, K: int32(v), J: int32(v >> 32)}
}

// traits say what the slow path and the linker need to know about an opcode.
type traits uint8

const (
	jumps     traits = 1 << iota // J is an address
	examinesA                    // the register must be the same for all viewers
	examinesB
	examinesC
	readsTop // when B is 0
)

var opTraits = func() (t [opCount]traits) {
	set := func(with traits, ops ...Op) {
		for _, op := range ops {
			t[op] |= with
		}
	}
	set(jumps, OpJump, OpLoop, OpProtect, OpForPrep, OpForLoop, OpIterLoop)
	set(jumps|examinesA, OpJumpIf, OpJumpIfNot, OpJumpLtIK, OpJumpGeIK, OpJumpSameK, OpJumpDifferK,
		OpJumpEqK, OpJumpLtK, OpJumpLeK, OpJumpGtK, OpJumpGeK, OpJumpNil)
	set(jumps|examinesA|examinesB, OpJumpLtI, OpJumpLeI, OpLoopLtI, OpJumpSame, OpJumpDiffer,
		OpJumpLtR, OpJumpLeR, OpJumpNearR, OpJumpNeR, OpJumpEq, OpJumpLt, OpJumpLe)
	set(examinesB|examinesC, OpAddI, OpSubI, OpMulI, OpDivI, OpModI, OpAddR, OpSubR, OpMulR, OpDivR, OpJoin,
		OpGetLocalElem, OpSetLocalElem, OpGetIndex, OpSetIndex, OpAdd, OpSub, OpMul, OpDiv, OpMod, OpFloorDiv,
		OpPow, OpBitAnd, OpBitOr, OpBitXor, OpShiftLeft, OpShiftRight)
	set(examinesB, OpAddIK, OpMulIK, OpDivIK, OpAddRK, OpMulRK, OpDivRK, OpIntToReal, OpGetElem, OpSetElem,
		OpCast, OpGetField, OpSelf, OpSetField, OpGetCell, OpSetCell, OpNegate, OpBitNot, OpAddK, OpSubK,
		OpNot, OpLength, OpVararg)
	set(examinesA, OpSetList)
	set(readsTop, OpHalt, OpSetList, OpCallValue, OpTailCall, OpProtect, OpReturnMany)
	return t
}()
