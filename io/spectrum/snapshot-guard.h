/* Vets a snapshot for libspectrum, which reads past the end of some damaged ones. */
#pragma once

#include "io/spectrum/snapshot.h"

/* Returns the bytes that it is safe to hand over, or NULL if the file is cut off or damaged. */
GBytes *sol_snapshot_guard (GBytes *bytes, SolCarrier kind);

bool sol_is_sna_size (gsize size);
