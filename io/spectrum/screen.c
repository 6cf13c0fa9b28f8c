/* Loading screens, in a Spectrum's pixels and attributes. */
#include "io/spectrum/screen.h"

#include "io/fail.h"

enum
{
  WIDTH = 256,
  HEIGHT = 192,
  SQUARE = 8, /* each square of 8 by 8 pixels has one ink and one paper */
  COLUMNS = WIDTH / SQUARE,
  ROWS = HEIGHT / SQUARE,
  AT_ATTRIBUTES = SOL_AT_SCREEN + COLUMNS * HEIGHT,
  CELL_WIDTH = WIDTH / SOL_WIDTH,
  CELL_HEIGHT = HEIGHT / SOL_HEIGHT,
  MARGIN = (HEIGHT - SOL_HEIGHT * CELL_HEIGHT) / 2,
  HORIZON = 15,
};

typedef enum
{
  BLACK,
  BLUE,
  RED,
  MAGENTA,
  GREEN,
  CYAN,
  YELLOW,
  WHITE,
  N_COLOURS,
} Colour;

typedef struct
{
  guint8 rows[CELL_HEIGHT]; /* four pixels each, the leftmost highest */
  Colour ink;
  guint8 weight; /* of its claim on the square's ink */
} Glyph;

static const Glyph glyphs[SOL_N_TERRAINS] = {
  [SOL_TERRAIN_MOUNTAINS] = { { 0x4, 0xE, 0xF }, BLUE, 3 },
  [SOL_TERRAIN_CITADEL] = { { 0x9, 0xF, 0xF }, RED, 30 },
  [SOL_TERRAIN_FOREST] = { { 0x6, 0xF, 0x6 }, GREEN, 3 },
  [SOL_TERRAIN_HENGE] = { { 0xE, 0xA, 0xA }, BLACK, 1 },
  [SOL_TERRAIN_TOWER] = { { 0x4, 0x4, 0xE }, BLACK, 2 },
  [SOL_TERRAIN_VILLAGE] = { { 0x0, 0x6, 0x6 }, BLACK, 1 },
  [SOL_TERRAIN_DOWNS] = { { 0x0, 0x6, 0x9 }, BLUE, 1 },
  [SOL_TERRAIN_KEEP] = { { 0xA, 0xE, 0xE }, RED, 4 },
  [SOL_TERRAIN_SNOWHALL] = { { 0x0, 0x4, 0xE }, BLACK, 1 },
  [SOL_TERRAIN_LAKE] = { { 0x0, 0xF, 0x6 }, CYAN, 2 },
  [SOL_TERRAIN_WASTES] = { { 0xF, 0xF, 0xF }, CYAN, 4 },
  [SOL_TERRAIN_RUIN] = { { 0x0, 0x8, 0xA }, BLACK, 1 },
  [SOL_TERRAIN_LITH] = { { 0x0, 0x4, 0x4 }, BLACK, 1 },
  [SOL_TERRAIN_CAVERN] = { { 0x0, 0xE, 0xA }, BLACK, 1 },
};

static guint8
bright (Colour ink, Colour paper)
{
  return (guint8) (0x40 | paper << 3 | ink);
}

/* The screen is stored in thirds, and each third by the line within a square. */
static guint
line_address (guint y)
{
  return SOL_AT_SCREEN | (y & 0xC0) << 5 | (y & 0x07) << 8 | (y & 0x38) << 2;
}

bool
sol_screen_load (SolMemory *memory, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = sol_file_load (path, error);

  if (bytes == NULL)
    return false;
  if (g_bytes_get_size (bytes) != SOL_SCREEN_SIZE)
    return sol_name_the_file (
        sol_fail_damaged (
            error,
            _ ("This is not a Spectrum screen, which has 6,912 bytes. Save the picture as a .scr file.")),
        path, error);
  memcpy (memory->at + SOL_AT_SCREEN, g_bytes_get_data (bytes, NULL), SOL_SCREEN_SIZE);
  return true;
}

/* Draws a square's pixels and returns the ink that most of them want. */
static Colour
draw_square (SolMemory *memory, const SolScenario *scenario, guint column, guint row)
{
  guint claims[N_COLOURS] = { 0 };
  Colour ink = BLUE;

  for (guint y = MAX (row * SQUARE, MARGIN); y < (row + 1) * SQUARE; y++)
    for (guint x = column * SQUARE; x < (column + 1) * SQUARE; x += CELL_WIDTH)
      {
        const SolCell cell = sol_cell ((int) x / CELL_WIDTH, (int) (y - MARGIN) / CELL_HEIGHT + 1);

        if (!sol_cell_is_on_map (cell))
          continue;

        const Glyph *glyph = &glyphs[sol_scenario_terrain (scenario, cell)];
        const guint pixels = glyph->rows[(y - MARGIN) % CELL_HEIGHT];

        memory->at[line_address (y) + column] |= (guint8) (pixels << (CELL_WIDTH - x % SQUARE));
        claims[glyph->ink] += glyph->weight;
      }
  for (Colour colour = 0; colour < N_COLOURS; colour++)
    if (claims[colour] > claims[ink])
      ink = colour;
  return ink;
}

void
sol_screen_draw_map (SolMemory *memory, const SolScenario *scenario)
{
  memset (memory->at + SOL_AT_SCREEN, 0, SOL_SCREEN_SIZE);
  for (guint row = 0; row < ROWS; row++)
    for (guint column = 0; column < COLUMNS; column++)
      memory->at[AT_ATTRIBUTES + row * COLUMNS + column] =
          bright (draw_square (memory, scenario, column, row), WHITE);
}

void
sol_screen_draw_plain (SolMemory *memory)
{
  memset (memory->at + SOL_AT_SCREEN, 0, SOL_SCREEN_SIZE);
  for (guint row = 0; row < ROWS; row++)
    memset (memory->at + AT_ATTRIBUTES + row * COLUMNS,
            bright (BLACK, row < HORIZON ? BLUE : WHITE), COLUMNS);
}
