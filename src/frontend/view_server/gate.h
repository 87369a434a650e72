#pragma once

#include <atomic>
#include <string>
#include <string_view>

#include "host/files.h"

namespace shadekiln::view_server {

/// A header that is missing is empty.
struct Request {
    std::string_view method;
    std::string_view path;  ///< As it was sent, without the query.
    std::string_view host;
    std::string_view origin;
    bool wantsSocket = false;
};

struct Response {
    /// The status that lets the request become the page's WebSocket.
    static constexpr int kOpensSocket = 101;

    int status = 0;
    std::string bytes;  ///< The whole HTTP message, after which the connection is closed.
};

/// Decides on each request to the port. It gives out only the page's own files, and only to one
/// who knows the token. Safe on several threads.
class Gate {
public:
    Gate(Path pageFolder, int port);

    /// Of the page, with the token.
    std::string address() const;
    /// Leads to the address, once. Other users of the machine can read a browser's command line.
    std::string invitation() const;

    Response answer(const Request& request);

private:
    Response pageFile(std::string_view name) const;

    Files files_;
    Path pageFolder_;
    std::string host_;
    std::string token_;
    std::string ticket_;
    std::atomic<bool> isTicketUsed_ = false;
};

}  // namespace shadekiln::view_server
