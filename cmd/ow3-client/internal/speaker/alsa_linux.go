package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

// ALSA prints a dozen lines when it finds no card. Its error reaches us too, and is logged once.
static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

__attribute__((constructor)) static void silence(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"
