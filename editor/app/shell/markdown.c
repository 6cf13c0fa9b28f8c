/* A page of Markdown as a column of widgets. md4c parses it; runs of text become labels. */
#include "editor/app/shell/markdown.h"

#include <md4c.h>

#include "editor/app/widgets/widgets.h"

#define BLOCK_SPACING 12
#define ITEM_SPACING 4

/* Cells of up to this many characters keep to one line, and longer ones share what is left. */
#define CELL_CHARACTERS 22

typedef struct
{
  const char *folder;
  GCallback on_link;
  gpointer link_data;

  GtkWidget *box;  /* where the next block goes */
  GString *markup; /* the run of text so far */
  gsize alt_start; /* where in it a picture's description starts */
  GtkGrid *table;
  int row, column;
} Page;

static char *
attribute_text (const MD_ATTRIBUTE *attribute)
{
  return g_strndup (attribute->text != NULL ? attribute->text : "", attribute->size);
}

static GtkWidget *
take_label (Page *page, const char *style_class)
{
  GtkWidget *label = sol_paragraph_new (NULL, style_class);

  gtk_label_set_markup (GTK_LABEL (label), g_strchomp (page->markup->str));
  g_string_truncate (page->markup, 0);
  g_signal_connect_swapped (label, "activate-link", page->on_link, page->link_data);
  return label;
}

static void
end_paragraph (Page *page)
{
  if (page->markup->len > 0)
    gtk_box_append (GTK_BOX (page->box), take_label (page, "body"));
}

static void
open_box (Page *page, GtkOrientation orientation, int spacing, const char *style_class)
{
  GtkWidget *box = gtk_box_new (orientation, spacing);

  if (style_class != NULL)
    gtk_widget_add_css_class (box, style_class);
  gtk_widget_set_hexpand (box, TRUE);
  gtk_box_append (GTK_BOX (page->box), box);
  page->box = box;
}

static void
close_box (Page *page)
{
  end_paragraph (page);
  page->box = gtk_widget_get_parent (page->box);
}

/* A numbered list carries its next number; a bulleted one has none. */
static void
open_item (Page *page)
{
  const guint number = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (page->box), "number"));
  g_autofree char *mark = number > 0 ? g_strdup_printf ("%u.", number) : g_strdup ("•");

  if (number > 0)
    g_object_set_data (G_OBJECT (page->box), "number", GUINT_TO_POINTER (number + 1));
  open_box (page, GTK_ORIENTATION_HORIZONTAL, 8, NULL);
  gtk_box_append (GTK_BOX (page->box), g_object_new (GTK_TYPE_LABEL, "label", mark, "xalign", 1.0,
                                                     "yalign", 0.0, "width-chars", 2, NULL));
  open_box (page, GTK_ORIENTATION_VERTICAL, ITEM_SPACING, NULL);
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Page *page = data;

  end_paragraph (page);
  switch (type)
    {
    case MD_BLOCK_QUOTE:
      open_box (page, GTK_ORIENTATION_VERTICAL, BLOCK_SPACING, "quote");
      break;
    case MD_BLOCK_UL:
      open_box (page, GTK_ORIENTATION_VERTICAL, ITEM_SPACING, NULL);
      break;
    case MD_BLOCK_OL:
      open_box (page, GTK_ORIENTATION_VERTICAL, ITEM_SPACING, NULL);
      g_object_set_data (G_OBJECT (page->box), "number",
                         GUINT_TO_POINTER (((MD_BLOCK_OL_DETAIL *) detail)->start));
      break;
    case MD_BLOCK_LI:
      open_item (page);
      break;
    case MD_BLOCK_TABLE:
      page->table = GTK_GRID (gtk_grid_new ());
      page->row = page->column = 0;
      gtk_box_append (GTK_BOX (page->box), GTK_WIDGET (page->table));
      break;
    default:
      break;
    }
  return 0;
}

/* As the code forges make them: lower case, with hyphens for spaces and no other punctuation. */
static char *
anchor_for (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *c = heading; *c != '\0'; c = g_utf8_next_char (c))
    if (*c == ' ' || *c == '-')
      g_string_append_c (anchor, '-');
    else if (*c == '_' || g_unichar_isalnum (g_utf8_get_char (c)))
      g_string_append_unichar (anchor, g_unichar_tolower (g_utf8_get_char (c)));
  return g_string_free (anchor, FALSE);
}

static void
end_heading (Page *page, guint level)
{
  GtkWidget *label = take_label (page, level == 1 ? "title-1" : level == 2 ? "title-2" : "title-4");

  g_object_set_data_full (G_OBJECT (label), "anchor",
                          anchor_for (gtk_label_get_text (GTK_LABEL (label))), g_free);
  gtk_box_append (GTK_BOX (page->box), label);
}

static void
end_code (Page *page)
{
  GtkWidget *label = take_label (page, "code-block");

  gtk_widget_add_css_class (label, "monospace");
  gtk_label_set_selectable (GTK_LABEL (label), TRUE);
  gtk_box_append (GTK_BOX (page->box), label);
}

static void
end_cell (Page *page, gboolean is_heading)
{
  GtkWidget *label = take_label (page, is_heading ? "heading" : NULL);
  const glong length = g_utf8_strlen (gtk_label_get_text (GTK_LABEL (label)), -1);

  if (length > CELL_CHARACTERS)
    g_object_set (label, "width-chars", CELL_CHARACTERS / 2, "max-width-chars", CELL_CHARACTERS,
                  "hexpand", TRUE, NULL);
  else
    gtk_label_set_wrap (GTK_LABEL (label), FALSE);
  gtk_grid_attach (page->table, label, page->column++, page->row, 1, 1);
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Page *page = data;

  switch (type)
    {
    case MD_BLOCK_LI:
      close_box (page);
      close_box (page);
      break;
    case MD_BLOCK_QUOTE:
    case MD_BLOCK_UL:
    case MD_BLOCK_OL:
      close_box (page);
      break;
    case MD_BLOCK_H:
      end_heading (page, ((MD_BLOCK_H_DETAIL *) detail)->level);
      break;
    case MD_BLOCK_CODE:
      end_code (page);
      break;
    case MD_BLOCK_TH:
    case MD_BLOCK_TD:
      end_cell (page, type == MD_BLOCK_TH);
      break;
    case MD_BLOCK_TR:
      page->row++;
      page->column = 0;
      break;
    default:
      end_paragraph (page);
    }
  return 0;
}

/* The Pango tag for a span, or NULL. */
static const char *
tag_for (MD_SPANTYPE type)
{
  switch (type)
    {
    case MD_SPAN_EM:
      return "i";
    case MD_SPAN_STRONG:
      return "b";
    case MD_SPAN_CODE:
      return "tt";
    case MD_SPAN_A:
      return "a";
    default:
      return NULL;
    }
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  Page *page = data;

  if (type == MD_SPAN_IMG)
    {
      page->alt_start = page->markup->len;
    }
  else if (type == MD_SPAN_A)
    {
      g_autofree char *target = attribute_text (&((MD_SPAN_A_DETAIL *) detail)->href);
      g_autofree char *tag = g_markup_printf_escaped ("<a href=\"%s\">", target);

      g_string_append (page->markup, tag);
    }
  else if (tag_for (type) != NULL)
    {
      g_string_append_printf (page->markup, "<%s>", tag_for (type));
    }
  return 0;
}

/* A picture that cannot be read leaves its description in the text. */
static void
end_picture (Page *page, const MD_SPAN_IMG_DETAIL *detail)
{
  g_autofree char *source = attribute_text (&detail->src);
  g_autofree char *path = g_build_filename (page->folder, source, NULL);
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_filename (path, NULL);
  g_autofree char *description = NULL;
  GtkWidget *picture;

  if (texture == NULL)
    return;
  pango_parse_markup (page->markup->str + page->alt_start, -1, 0, NULL, &description, NULL, NULL);
  g_string_truncate (page->markup, page->alt_start);
  picture = g_object_new (GTK_TYPE_PICTURE, "paintable", texture, "alternative-text", description,
                          "content-fit", GTK_CONTENT_FIT_SCALE_DOWN, NULL);
  gtk_box_append (GTK_BOX (page->box), picture);
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  Page *page = data;

  if (type == MD_SPAN_IMG)
    end_picture (page, detail);
  else if (tag_for (type) != NULL)
    g_string_append_printf (page->markup, "</%s>", tag_for (type));
  return 0;
}

static int
add_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
  Page *page = data;
  g_autofree char *raw = g_strndup (text, size);
  g_autofree char *escaped = g_markup_escape_text (raw, -1);

  if (type == MD_TEXT_SOFTBR)
    g_string_append_c (page->markup, ' ');
  else if (type == MD_TEXT_ENTITY && pango_parse_markup (raw, -1, 0, NULL, NULL, NULL, NULL))
    g_string_append (page->markup, raw);
  else if (type != MD_TEXT_HTML)
    g_string_append (page->markup, escaped);
  return 0;
}

GtkWidget *
sol_markdown_new (const char *text, const char *folder, GCallback on_link, gpointer data)
{
  static const MD_PARSER parser = {
    .flags = MD_FLAG_TABLES | MD_FLAG_NOHTMLSPANS,
    .enter_block = enter_block,
    .leave_block = leave_block,
    .enter_span = enter_span,
    .leave_span = leave_span,
    .text = add_text,
  };
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, BLOCK_SPACING);
  g_autoptr (GString) markup = g_string_new (NULL);
  Page page = { folder, on_link, data, column, .markup = markup };

  gtk_widget_add_css_class (column, "manual");
  md_parse (text, (MD_SIZE) strlen (text), &parser, &page);
  return column;
}

GtkWidget *
sol_markdown_find_heading (GtkWidget *page, const char *anchor)
{
  for (GtkWidget *block = gtk_widget_get_first_child (page); block != NULL;
       block = gtk_widget_get_next_sibling (block))
    if (g_strcmp0 (g_object_get_data (G_OBJECT (block), "anchor"), anchor) == 0)
      return block;
  return NULL;
}

const char *
sol_markdown_get_title (GtkWidget *page)
{
  GtkWidget *first = gtk_widget_get_first_child (page);

  if (first == NULL || !gtk_widget_has_css_class (first, "title-1"))
    return NULL;
  return gtk_label_get_text (GTK_LABEL (first));
}
