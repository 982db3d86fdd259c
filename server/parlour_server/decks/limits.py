"""How much a deck may hold. The limits on a word's and a clue's length are in `rules.cards`."""

# It also limits the cards as JSON, so that a downloaded deck can be uploaded again.
MAX_FILE_BYTES = 10_000_000
MAX_CARDS = 25_000
MAX_ROWS = 50_000
# Above the 1,048,576 rows that a spreadsheet may write, nearly all empty.
MAX_LINES = 1_100_000
# The limit for a table of cards. A list of words may have them all in one row.
MAX_COLUMNS = 256
MAX_CELLS = 1_000_000
MAX_ROWS_ABOVE_HEADER = 20

MAX_UNPACKED_BYTES = 50_000_000
MAX_ARCHIVE_PARTS = 2_000
MAX_XML_TAGS = 1_500_000
# Empty cells count, up to the last one in each row that holds text or formatting.
MAX_SHEET_AREA = 5_000_000
# The limits for JSON and YAML.
MAX_DEPTH = 16

MAX_CELL_LENGTH = 4_000
MAX_TITLE_LENGTH = 80
MAX_URL_LENGTH = 2_000
MAX_DESCRIPTION_LENGTH = 1_000
MAX_INSPIRATION_LENGTH = 300
MAX_IMAGE_BYTES = 25_000_000

# Uploaded photos. The bytes and pixels are each one's, before it is scaled to fit `PHOTO_SIDE`.
MAX_PHOTOS = 200
MAX_PHOTO_BYTES = 50_000_000
MAX_PHOTO_PIXELS = 120_000_000
# Their decoders hold four copies of the picture, and more would not fit a reader's memory.
MAX_WEBP_AND_AVIF_PIXELS = 52_000_000
MAX_PHOTO_UPLOAD_BYTES = 200_000_000
PHOTO_SIDE = 1_200

MAX_WARNINGS = 50

MAX_READERS = 2
MAX_READ_SECONDS = 60
MAX_READ_CPU_SECONDS = 20
MAX_PHOTO_SECONDS = 150
MAX_PHOTO_CPU_SECONDS = 50
MAX_READ_MEMORY_BYTES = 1_000_000_000
