"""How much a translation may read."""

MAX_BYTES = 512 * 2**20
"""What a CSAR may unpack to, and what one URL may give."""

FETCH_SECONDS = 30
