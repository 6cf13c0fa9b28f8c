/* A tape as sound, to play into a real Spectrum. */
#pragma once

#include "io/spectrum/tape.h"

/* A RIFF WAVE file: mono, 8 bits, 44,100 samples a second. */
GBytes *sol_wav_from_tape (const SolTape *tape);
