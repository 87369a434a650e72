#pragma once

#include <mutex>
#include <string>
#include <string_view>

#include "frontend/workbench/server.h"

namespace shadekiln::view_server {

/// A page's WebSocket.
class Socket {
public:
    virtual ~Socket() = default;

    virtual void send(std::string_view packet) = 0;
    virtual void close(int code) = 0;
};

/// Carries packets between the workbench and the newest page. Safe on several threads.
class Relay {
public:
    explicit Relay(const workbench::Options& options);

    /// The page before it is told, and is not heard any more.
    void connect(Socket& socket);
    void receive(const Socket& socket, std::string packet);
    /// The socket is not used after this.
    void disconnect(const Socket& socket);

private:
    void send(std::string_view packet);
    void replaceSocket(Socket* socket);

    /// The two directions do not wait for each other. A change of `socket_` takes both, in order.
    std::mutex receiving_;
    std::mutex sending_;
    Socket* socket_ = nullptr;
    workbench::Server server_;
};

}  // namespace shadekiln::view_server
