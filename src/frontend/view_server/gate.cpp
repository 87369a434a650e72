#include "frontend/view_server/gate.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <unistd.h>

#include "base/check.h"

namespace shadekiln::view_server {
namespace {

constexpr std::string_view kPlainText = "text/plain; charset=utf-8";

/// index.html has the rest of the policy, which holds for every host.
constexpr std::string_view kGuardHeaders =
    "Cache-Control: no-store\r\n"
    "Connection: close\r\n"
    "Content-Security-Policy: frame-ancestors 'none'\r\n"
    "Cross-Origin-Opener-Policy: same-origin\r\n"
    "Cross-Origin-Resource-Policy: same-origin\r\n"
    "Referrer-Policy: no-referrer\r\n"
    "X-Content-Type-Options: nosniff\r\n";

std::string makeSecret() {
    std::array<unsigned char, 16> bytes{};
    SHADEKILN_CHECK(getentropy(bytes.data(), bytes.size()) == 0);
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

/// Its time does not tell how much of a guess was right.
bool isSecret(std::string_view guess, std::string_view secret) {
    if (guess.size() != secret.size()) return false;
    volatile int difference = 0;
    for (size_t i = 0; i < secret.size(); ++i) difference = difference | (guess[i] ^ secret[i]);
    return difference == 0;
}

std::string_view contentTypeOf(const Path& file) {
    const std::string extension = extensionOf(file);
    if (extension == ".html") return "text/html; charset=utf-8";
    if (extension == ".js") return "text/javascript; charset=utf-8";
    if (extension == ".css") return "text/css; charset=utf-8";
    if (extension == ".jpg") return "image/jpeg";
    return extension == ".svg" ? "image/svg+xml" : kPlainText;
}

Response respond(int status, std::string_view body, std::string_view type = kPlainText,
                 std::string_view moreHeaders = "") {
    return {status,
            fmt::format("HTTP/1.1 {} \r\nContent-Type: {}\r\nContent-Length: {}\r\n{}{}\r\n{}",
                        status, type, body.size(), kGuardHeaders, moreHeaders, body)};
}

Response refusal() {
    return respond(403,
                   "Open the address that `shadekiln view` has printed.\n"
                   "请打开 `shadekiln view` 输出的地址。\n");
}

Response redirection(std::string_view address) {
    return respond(303, "", kPlainText, fmt::format("Location: {}\r\n", address));
}

}  // namespace

Gate::Gate(Path pageFolder, int port)
    : pageFolder_(std::move(pageFolder)),
      host_(fmt::format("127.0.0.1:{}", port)),
      token_(makeSecret()),
      ticket_(makeSecret()) {}

std::string Gate::address() const {
    return fmt::format("http://{}/{}/", host_, token_);
}

std::string Gate::invitation() const {
    return fmt::format("http://{}/{}", host_, ticket_);
}

Response Gate::answer(const Request& request) {
    // Any site can point a name of its own at this machine.
    if (request.host != host_ || !request.path.starts_with('/')) return refusal();
    // A browser names the origin of every socket, and of each request that another site could read.
    const bool needsOrigin = request.wantsSocket || !request.origin.empty();
    if (needsOrigin && request.origin != "http://" + host_) return refusal();
    if (request.method != "GET") return refusal();

    const std::string_view path = request.path.substr(1);
    if (isSecret(path, ticket_) && !isTicketUsed_.exchange(true)) return redirection(address());
    const size_t slash = path.find('/');
    if (!isSecret(path.substr(0, slash), token_)) return refusal();
    if (slash == std::string_view::npos) return redirection(address());

    const std::string_view name = path.substr(slash + 1);
    if (request.wantsSocket) return name == "socket" ? Response{Response::kOpensSocket} : refusal();
    return pageFile(name.empty() ? "index.html" : name);
}

Response Gate::pageFile(std::string_view name) const {
    // Only a name that the folder lists ever becomes a path.
    const std::vector<std::string> names = files_.namesIn(pageFolder_);
    if (std::ranges::find(names, name) != names.end()) {
        if (const Result<std::string> bytes = files_.read(pageFolder_ / name))
            return respond(200, *bytes, contentTypeOf(name));
    }
    return respond(404, "The page has no such file.\n");
}

}  // namespace shadekiln::view_server
