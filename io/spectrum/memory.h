/* A 48K Spectrum's memory, and where the game keeps things in it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* Indexed by address. The ROM's quarter is never used. */
typedef struct
{
  guint8 at[0x10000];
} SolMemory;

enum
{
  SOL_AT_RAM = 0x4000,
  SOL_AT_SCREEN = 0x4000,
  SOL_AT_LOADER = 0x5B04, /* loaded with the screen, it loads the main block */
  SOL_AT_STACK = 0x5C35,
  SOL_AT_MAIN = 0x5CB0, /* the tape's main block */
  SOL_AT_DICTIONARY = 0x5CB0,
  SOL_AT_ENTRY = 0x6075,
  SOL_AT_LAKE = 0x8F1E, /* x, y */
  SOL_AT_DREAD = 0xDCF7,
  SOL_AT_TOWER = 0xDCF8,      /* x, y */
  SOL_AT_THE_DOMAINS = 0xF87D /* three bytes, SOL_THE_DOMAIN_STEP apart */
};

enum
{
  SOL_THE_DOMAIN_STEP = 4,
  SOL_RAM_SIZE = 0xC000,
  SOL_SCREEN_SIZE = 6912,
  SOL_MAIN_SIZE = 41807,
  SOL_SAVE_SIZE = 6290
};

static inline guint16
sol_get_le16 (const guint8 *bytes)
{
  return (guint16) (bytes[0] | bytes[1] << 8);
}

static inline guint32
sol_get_le32 (const guint8 *bytes)
{
  return sol_get_le16 (bytes) | (guint32) sol_get_le16 (bytes + 2) << 16;
}

static inline void
sol_put_le16 (guint8 *bytes, guint value)
{
  bytes[0] = (guint8) value;
  bytes[1] = (guint8) (value >> 8);
}

static inline void
sol_put_le32 (guint8 *bytes, guint32 value)
{
  sol_put_le16 (bytes, value);
  sol_put_le16 (bytes + 2, value >> 16);
}
