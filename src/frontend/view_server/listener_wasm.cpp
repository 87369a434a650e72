// Node does the listening, in web/npm/src/system/listener.ts, and decides nothing.
#include <map>

#include "frontend/view_server/listener.h"
#include "host/javascript.h"

namespace shadekiln::view_server {
namespace {

struct Event {
    enum class Kind : uint32_t { Request, SocketRequest, Opening, Packet, Closing };

    Kind kind{};
    int connection = 0;
};

class NodeSocket final : public Socket {
public:
    explicit NodeSocket(int connection) : connection_(connection) {}

    void send(std::string_view packet) override {
        js::callOnMainThread("sendPacket", {connection_, {packet.data(), packet.size()}});
    }
    void close(int code) override { js::callOnMainThread("closeSocket", {connection_, code}); }

private:
    int connection_;
};

/// `lines` has a line for each text of the request.
void answerRequest(Gate& gate, const Event& event, std::string_view lines) {
    Request request{.wantsSocket = event.kind == Event::Kind::SocketRequest};
    for (std::string_view* text :
         {&request.method, &request.path, &request.host, &request.origin}) {
        *text = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(text->size() + 1);
    }
    const auto [status, bytes] = gate.answer(request);
    if (status == Response::kOpensSocket) {
        js::callOnMainThread("openSocket", {event.connection});
    } else {
        js::callOnMainThread("respond", {event.connection, {bytes.data(), bytes.size()}});
    }
}

}  // namespace

Diagnostic listen(const Path& pageFolder, Relay& relay,
                  const std::function<void(const Gate&)>& onListening) {
    const js::Reply port = js::callOnMainThread("listen", {workbench::kMaxPacketBytes});
    if (port.error != 0) return makeError("system", "cannot listen on a port of 127.0.0.1");
    Gate gate(pageFolder, static_cast<int>(port.number));
    onListening(gate);

    std::map<int, NodeSocket> sockets;
    for (Event event;;) {
        std::string bytes = js::callOnMainThread("nextEvent", {{&event, sizeof event}}).bytes;
        const int id = event.connection;
        switch (event.kind) {
            case Event::Kind::Request:
            case Event::Kind::SocketRequest: answerRequest(gate, event, bytes); break;
            case Event::Kind::Opening: relay.connect(sockets.emplace(id, id).first->second); break;
            case Event::Kind::Packet: relay.receive(sockets.at(id), std::move(bytes)); break;
            case Event::Kind::Closing:
                relay.disconnect(sockets.at(id));
                sockets.erase(id);
                break;
        }
    }
}

}  // namespace shadekiln::view_server
