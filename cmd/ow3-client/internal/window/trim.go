package window

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trim(void) { malloc_trim(0); }
#else
static void trim(void) {}
#endif
*/
import "C"

// TrimHeap returns the pages that the graphics driver has freed, which glibc
// would otherwise keep. It is safe from any goroutine.
func TrimHeap() { C.trim() }
