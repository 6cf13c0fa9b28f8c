/* The stamp tool, which holds what was pasted or chosen among the stamps, and lays it at a click.
 */
#pragma once

#include "editor/app/workbench.h"
#include "engine/edit/land/clip.h"

/* Takes CLIP, and takes up the tool. SUMMON is as for sol_clip_paste. */
void sol_stamp_tool_hold (SolWorkbench *workbench, SolClip *clip, gboolean summon);

void sol_stamp_tool_say_lords_left_out (SolWorkbench *workbench);

/* Turns what is in hand. Returns FALSE if the tool is not in use or holds nothing. */
gboolean sol_stamp_tool_turn (SolWorkbench *workbench, SolClipTurn turn);

/* Takes the palette's layer, in the box between two cells, in hand. */
void sol_stamp_tool_capture (SolWorkbench *workbench, SolCell from, SolCell to);
