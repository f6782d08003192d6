"""The Textual app. `actions`, `themes` and `glyphs` are plain tables that import no Textual."""
