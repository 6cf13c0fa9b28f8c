/* Plain text in the map's typefaces. */
#include "editor/draw/lettering.h"

#define SHAPED_SIZE 32.0

/* Pango's default font map is a thread's own, so the context is too. */
static PangoContext *
get_context (void)
{
  static GPrivate key = G_PRIVATE_INIT (g_object_unref);
  PangoContext *context = g_private_get (&key);

  if (context == NULL)
    {
      cairo_font_options_t *options = cairo_font_options_create ();

      cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
      cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
      cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
      context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
      pango_cairo_context_set_font_options (context, options);
      pango_context_set_round_glyph_positions (context, FALSE);
      cairo_font_options_destroy (options);
      g_private_set (&key, context);
    }
  return context;
}

static void
set_face (PangoLayout *layout, SolFace face)
{
  static const char *const fonts[SOL_N_FACES] = {
    [SOL_FACE_ROMAN] = "EB Garamond 12,Serif,",
    [SOL_FACE_ITALIC] = "EB Garamond 12,Serif, Italic",
    [SOL_FACE_CAPITALS] = "EB Garamond 08,Serif,",
    [SOL_FACE_FIGURES] = "Sans Bold",
  };
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (fonts[face]);

  pango_font_description_set_absolute_size (font, SHAPED_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  if (face == SOL_FACE_CAPITALS)
    {
      g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

      pango_attr_list_insert (attributes, pango_attr_font_features_new ("smcp"));
      pango_attr_list_insert (attributes, pango_attr_letter_spacing_new (3 * PANGO_SCALE));
      pango_layout_set_attributes (layout, attributes);
    }
}

PangoLayout *
sol_lettering_new (const char *text, SolFace face)
{
  PangoLayout *layout = pango_layout_new (get_context ());
  g_autofree char *line = g_strdelimit (g_utf8_make_valid (text, -1), "\n\t", ' ');

  set_face (layout, face);
  pango_layout_set_text (layout, line, -1);
  return layout;
}

void
sol_lettering_wrap (PangoLayout *layout, double size, double width, int lines)
{
  pango_layout_set_width (layout, pango_units_from_double (MAX (width, 1) * SHAPED_SIZE / size));
  pango_layout_set_height (layout, -lines);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
}

SolPoint
sol_lettering_measure (PangoLayout *layout, double size)
{
  int width, height;

  pango_layout_get_size (layout, &width, &height);
  return (SolPoint){ pango_units_to_double (width) * size / SHAPED_SIZE,
                     pango_units_to_double (height) * size / SHAPED_SIZE };
}

void
sol_lettering_draw (cairo_t *cr, PangoLayout *layout, const SolPen *pen, double x, double y)
{
  double scale = pen->size / SHAPED_SIZE;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, scale, scale);
  cairo_new_path (cr);
  if (pen->halo.alpha > 0)
    {
      pango_cairo_layout_path (cr, layout);
      sol_set_colour (cr, pen->halo);
      cairo_set_line_width (cr, 2 * sol_pen_halo_radius (pen) / scale);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      cairo_stroke (cr);
    }
  sol_set_colour (cr, pen->colour);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
}

void
sol_write (cairo_t *cr, const char *text, const SolPen *pen, SolPoint at, double align, double room)
{
  g_autoptr (PangoLayout) layout = sol_lettering_new (text, pen->face);
  SolPoint extent = sol_lettering_measure (layout, pen->size);
  SolPen fitted = *pen;

  if (extent.x > room && room > 0)
    {
      fitted.size *= room / extent.x;
      extent = sol_lettering_measure (layout, fitted.size);
    }
  sol_lettering_draw (cr, layout, &fitted, at.x - extent.x * align, at.y - extent.y / 2);
}
