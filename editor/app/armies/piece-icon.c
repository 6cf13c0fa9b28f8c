/* A small picture of a piece: a lord's shield, a garrison's men, a waypoint's mark. */
#include "editor/app/armies/piece-icon.h"

#include "editor/draw/art.h"

typedef struct
{
  SolPieceKind kind;
  guint lord;
  SolRace race;
  SolArm arm;
  gboolean waypoint;
} Picture;

struct _SolPieceIcon
{
  GtkDrawingArea parent_instance;

  Picture picture;
};

G_DEFINE_FINAL_TYPE (SolPieceIcon, sol_piece_icon, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Picture *picture = &SOL_PIECE_ICON (area)->picture;
  double size = MIN (width, height);

  if (picture->kind == SOL_PIECE_LORD)
    sol_art_shield (cr, picture->lord, 0, 0, size);
  if (picture->kind <= SOL_PIECE_LORD)
    return;
  sol_art_paper (cr, 0, 0, size);
  if (picture->waypoint)
    sol_art_mark (cr, SOL_MARK_WAYPOINT, 0, 0, size);
  else if (picture->kind == SOL_PIECE_PLACE)
    sol_art_banner (cr, picture->race, 0, 0, size);
  else if (picture->kind == SOL_PIECE_REGIMENT)
    sol_art_army (cr, SOL_RACE_DOOMDARK, picture->arm, 0, 0, size);
  else if (picture->kind == SOL_PIECE_TOWER)
    sol_art_mark (cr, SOL_MARK_TOWER_OF_FEAR, 0, 0, size);
  else
    sol_art_mark (cr, picture->kind == SOL_PIECE_LAKE ? SOL_MARK_CROWN_LAKE : SOL_MARK_RELIC, 0, 0,
                  size);
}

void
sol_piece_icon_show (SolPieceIcon *self, const SolScenario *scenario, SolPiece piece)
{
  Picture picture = { piece.kind, .waypoint = sol_piece_subject (piece) == SOL_SUBJECT_WAYPOINT };

  if (piece.kind == SOL_PIECE_LORD)
    picture.lord = piece.index;
  else if (piece.kind == SOL_PIECE_PLACE)
    picture.race = scenario->places[piece.index].race;
  else if (piece.kind == SOL_PIECE_REGIMENT)
    picture.arm = scenario->regiments[piece.index].riders ? SOL_ARM_RIDERS : SOL_ARM_WARRIORS;
  if (memcmp (&picture, &self->picture, sizeof picture) == 0)
    return;
  self->picture = picture;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

GtkWidget *
sol_piece_icon_new (int size)
{
  return g_object_new (SOL_TYPE_PIECE_ICON, "content-width", size, "content-height", size, NULL);
}

static void
sol_piece_icon_class_init (SolPieceIconClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sol_piece_icon_init (SolPieceIcon *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
