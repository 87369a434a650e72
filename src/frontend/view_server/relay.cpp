#include "frontend/view_server/relay.h"

namespace shadekiln::view_server {
namespace {

/// web/workbench/src/hosts/endings.ts has the words for it.
constexpr int kReplacedCode = 4000;

}  // namespace

Relay::Relay(const workbench::Options& options)
    : server_(options, [this](const std::string& packet) { send(packet); }) {}

void Relay::connect(Socket& socket) {
    const std::scoped_lock lock(receiving_);
    Socket* older = socket_;
    if (older) server_.disconnect();
    replaceSocket(&socket);
    if (older) older->close(kReplacedCode);
}

void Relay::receive(const Socket& socket, std::string packet) {
    const std::scoped_lock lock(receiving_);
    if (&socket == socket_) server_.receive(std::move(packet));
}

void Relay::disconnect(const Socket& socket) {
    const std::scoped_lock lock(receiving_);
    if (&socket != socket_) return;
    replaceSocket(nullptr);
    server_.disconnect();
}

void Relay::send(std::string_view packet) {
    const std::scoped_lock lock(sending_);
    if (socket_) socket_->send(packet);
}

void Relay::replaceSocket(Socket* socket) {
    const std::scoped_lock lock(sending_);
    socket_ = socket;
}

}  // namespace shadekiln::view_server
