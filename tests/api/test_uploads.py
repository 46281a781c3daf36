"""Uploads that are truncated, numerous, dropped or stalled."""

import pytest

from tests.api.servers import (
    LOG,
    get_problem_detail,
    read_unexpected_output,
    run_server,
    start_post,
)

FORM_TYPE = "multipart/form-data; boundary=b"
HEADER = "Player: Ana as Batman\nPlayer: Ben as Cyborg\n"
FIELD_PART = f'--b\r\nContent-Disposition: form-data; name="files"\r\n\r\n{HEADER}\r\n'
FILE_PART = FIELD_PART.replace('"files"', '"files"; filename="a"')
PARTIAL_UPLOADS = [
    {"body": LOG},
    {"body": FILE_PART, "content_type": FORM_TYPE},
    {"body": "{", "content_type": "application/json", "path": "/v1/setup/deal"},
]


def post_form(server, body):
    return server.post("/v1/audit", content=body, headers={"Content-Type": FORM_TYPE})


@pytest.mark.parametrize("part", [FIELD_PART, FILE_PART], ids=["field", "file"])
@pytest.mark.parametrize("ending", ["", "--b", "--b\r\n", "--b-", "--b\r\nContent-Dis"])
def test_a_form_without_its_closing_boundary_is_rejected(server, part, ending):
    assert "closing boundary" in get_problem_detail(post_form(server, 2 * part + ending), 400)


@pytest.mark.parametrize("ending", ["--b--", "--b--\r\n"])
def test_a_closing_boundary_needs_no_line_break(server, ending):
    assert len(post_form(server, 2 * FILE_PART + ending).json()["games"]) == 2


def test_a_form_without_parts_is_an_empty_log(server):
    assert post_form(server, "--b--\r\n").json() == server.post("/v1/audit").json()


def test_a_malformed_form_is_rejected(server):
    assert "multipart" in get_problem_detail(post_form(server, "--b\r\n\0\r\n--b--"), 400)


@pytest.mark.parametrize("part", [FIELD_PART, FILE_PART], ids=["field", "file"])
def test_a_form_may_have_more_than_1000_files(server, part):
    assert len(post_form(server, 1001 * part + "--b--\r\n").json()["games"]) == 1001


def test_dropped_and_stalled_uploads_end_without_a_traceback():
    with run_server("--workers=1", "--seconds=1") as server:
        for upload in PARTIAL_UPLOADS:
            start_post(server, missing_byte_count=9, **upload).close()
        stalled = [start_post(server, missing_byte_count=9, **upload) for upload in PARTIAL_UPLOADS]
        for connection in stalled:
            with connection, connection.makefile() as stream:
                response = stream.read()  # Returns only when the server closes the connection.
            assert response.startswith("HTTP/1.1 408") and "seconds without data" in response
        server.process.terminate()
        assert read_unexpected_output(server) == []
