"""The Host and origin checks, and the content security policy."""

import pytest

from tests.api.servers import LOG, get_problem_detail, run_server


@pytest.mark.parametrize(
    "host",
    ["other.test", "other.test:80", "localhost.other.test", "127.0.0.1.other.test", "[::1", ""],
)
def test_a_foreign_host_header_is_rejected_on_loopback(server, host):
    for path in ("/", "/v1/health"):
        assert "Host" in get_problem_detail(server.get(path, headers={"Host": host}), 403)


@pytest.mark.parametrize(
    "host", ["localhost", "LOCALHOST:9", "app.localhost:9", "127.0.0.2:9", "[::1]", "[::1]:9"]
)
def test_a_loopback_host_header_is_accepted_with_any_port(server, host):
    assert server.get("/v1/health", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.test"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_a_cross_origin_post_is_rejected_but_a_link_works(server, headers):
    response = server.post("/v1/audit", content=LOG, headers=headers)
    assert "cross-origin" in get_problem_detail(response, 403)
    assert server.get("/", headers=headers).status_code == 200


def test_a_same_origin_post_is_accepted(server):
    origin = f"http://127.0.0.1:{server.base_url.port}"
    proxied = {"Origin": "https://proxy.test", "Sec-Fetch-Site": "same-origin"}
    for headers in ({}, {"Origin": origin}, proxied):
        assert server.post("/v1/audit", content=LOG, headers=headers).status_code == 200


def test_a_server_on_all_interfaces_accepts_any_host_header():
    headers = {"Host": "laptop.test:8000", "Origin": "http://laptop.test:8000"}
    with run_server("--host=0.0.0.0", "--workers=1") as server:
        assert server.post("/v1/audit", content=LOG, headers=headers).status_code == 200


@pytest.mark.parametrize("path", ["/", "/docs", "/page/index.html", "/missing"])
def test_every_page_has_a_content_security_policy(server, path):
    policy = server.get(path).headers["content-security-policy"]
    assert "default-src 'self'" in policy and "unsafe" not in policy
