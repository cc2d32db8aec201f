import pytest
from pydantic import ValidationError

from convergence.settings import Settings


@pytest.mark.parametrize("name", ["url", "public_url"])
@pytest.mark.parametrize(
    "value",
    [
        *("example.com", "example.com:8004", "ftp://h", "http:h", "http://", "http://:80"),
        *("http://h:port", "http://h:0", "http://h:65536", "http://[::1", "http://a..b"),
    ],
)
def test_an_address_needs_http_a_host_and_a_sound_port(name, value):
    with pytest.raises(ValidationError, match="must be a URL like"):
        Settings(**{name: value})


@pytest.mark.parametrize("value", ["http://h/?a=1", "http://h#top", "http://h/a b"])
def test_a_public_url_must_be_one_that_a_path_can_follow(value):
    with pytest.raises(ValidationError, match="no query"):
        Settings(public_url=value)


@pytest.mark.parametrize("value", ["", "http://h", "https://H:443/heat/", "http://[::1]:8004"])
def test_a_good_address_is_kept_as_it_is_written(value):
    settings = Settings(url=value, public_url=value)
    assert (settings.url, settings.public_url) == (value, value)
