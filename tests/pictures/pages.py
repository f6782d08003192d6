"""What surrounds a board in a screenshot: windows, text, tables and toolbars, which a reader must pass by."""

from PIL import Image, ImageDraw, ImageFont

WORDS = ("game", "time", "best", "help", "options", "ranking", "news", "players", "expert", "daily", "score")


def page(random, size, dark):
    """A page that is full of decoys."""
    paper, ink = ("#202226", "#c8c8c8") if dark else (random.choice(("#ffffff", "#eceef2")), "#303030")
    image = Image.new("RGB", size, paper)
    zoom = max(1, size[1] // 1000)
    width, height = 330 * zoom, 250 * zoom
    for top in range(44 * zoom, size[1], height):
        for left in range(0, size[0], width):
            panel = Image.new("RGB", (width - 24, height - 24), paper)
            if decoy := random.choice((_text, _text, _table, _icons, _advert, None)):
                decoy(random, panel, ink, ImageFont.load_default(random.randint(11, 15) * zoom))
            image.paste(panel, (left + 12, top + 12))
    toolbar = Image.new("RGB", (size[0], 36 * zoom), "#3c4048" if dark else "#dadde2")
    _icons(random, toolbar, ink, ImageFont.load_default(13 * zoom))
    image.paste(toolbar)
    return image


def draw_window(random, image, box, colour):
    """A frame, with counters and a face, around the `box` that the board will fill."""
    left, top, right, bottom = box
    draw, border, middle = ImageDraw.Draw(image), random.randint(4, 14), (left + right) // 2
    draw.rectangle((left - border, top - 56, right + border, bottom + border), colour, "#606060")
    for x in (left, right - 54):
        draw.rectangle((x, top - 44, x + 54, top - 14), "black")
        draw.text((x + 5, top - 44), f"{random.randrange(200):03}", "red", ImageFont.load_default(25))
    draw.ellipse((middle - 13, top - 42, middle + 13, top - 16), "yellow", "black")


def _text(random, panel, ink, font):
    lines = (" ".join(random.choices(WORDS, k=random.randint(3, 8))) for _ in range(random.randint(4, 14)))
    ImageDraw.Draw(panel).multiline_text((0, 0), "\n".join(lines), ink, font)


def _table(random, panel, ink, font):
    draw = ImageDraw.Draw(panel)
    width, height = round(font.size * random.uniform(3, 6)), round(font.size * random.uniform(1.5, 2.2))
    for y in range(0, panel.height - height, height):
        for x in range(0, panel.width - width, width):
            draw.rectangle((x, y, x + width, y + height), outline="#909090")
            draw.text((x + 4, y + 3), str(random.randrange(10 ** random.randint(1, 4))), ink, font)


def _icons(random, panel, ink, font):
    draw, step = ImageDraw.Draw(panel), round(font.size * random.uniform(2.2, 2.7))
    for y in range(0, step * random.randint(1, 3), step):
        for x in range(0, step * random.randint(5, 14), step):
            draw.rounded_rectangle((x + 3, y + 3, x + step - 3, y + step - 3), 4, tuple(random.randbytes(3)))
            draw.text((x + step / 2, y + step / 2), random.choice(WORDS)[0].upper(), ink, font, "mm")


def _advert(random, panel, ink, font):
    blots = Image.frombytes("RGB", (7, 5), random.randbytes(7 * 5 * 3))
    panel.paste(blots.resize(panel.size, Image.Resampling.BICUBIC))
    ImageDraw.Draw(panel).text((12, 12), random.choice(WORDS), ink, font.font_variant(size=font.size * 3))
