#include "device/reusing_device.h"

#include <algorithm>
#include <type_traits>
#include <unordered_set>

#include "device/work_list.h"

namespace shadekiln::device {
namespace {

/// Beyond this the passes that wait are run, so that they take little memory.
constexpr size_t kMostWaitingBytes = size_t{8} << 20;

/// All that a result depends on. Structs are taken apart by structured bindings, so that a new
/// field cannot be forgotten.
class Recipe {
public:
    template <typename... Parts>
    Recipe& add(const Parts&... parts) {
        (addPart(parts), ...);
        return *this;
    }
    Contents contents() const { return cache::digestOf(bytes_); }

private:
    template <typename T>
        requires std::has_unique_object_representations_v<T> || std::is_same_v<T, float>
    void addPart(const T& value) {
        bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
    void addPart(const Vec4& value) { add(value.x, value.y, value.z, value.w); }
    void addPart(const std::vector<uint32_t>& words) {
        add(cache::digestOf(
            {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint32_t)}));
    }
    void addPart(const TextureInfo& info) {
        const auto& [shape, format, width, height, layers, levels, samples] = info;
        add(shape, format, width, height, layers, levels, samples);
    }
    void addPart(const image::Sampler& sampler) {
        const auto& [filter, wrap, anisotropy, levelBias] = sampler;
        add(filter, wrap, anisotropy, levelBias);
    }
    void addPart(const DrawState& state) {
        const auto& [slopeBias, constantBias, cull, frontIsClockwise, depthCompare, depthWrite,
                     depthClip, alphaToCoverage, stencil, blend] = state;
        add(slopeBias, constantBias, cull, frontIsClockwise, depthCompare, depthWrite, depthClip,
            alphaToCoverage, stencil, blend);
    }

    std::string bytes_;
};

/// A resource of the device beneath, which the steps that wait keep alive.
template <typename Kind>
struct Beneath {
    std::unique_ptr<Kind> resource;
    uint64_t number = 0;        ///< Unlike its address, no later resource has it.
    std::vector<Place> places;  ///< Of a target: its layers, and last its smaller levels.
};

template <typename Kind>
struct Handle final : Kind {
    template <typename... Arguments>
    explicit Handle(std::shared_ptr<Beneath<Kind>> own, const Arguments&... arguments)
        : Kind(arguments...), beneath(std::move(own)) {}

    std::shared_ptr<Beneath<Kind>> beneath;
};

class ReusingDevice final : public Device {
public:
    explicit ReusingDevice(std::unique_ptr<Device> device) : device_(std::move(device)) {}

    std::string name() const override { return device_->name(); }

    std::unique_ptr<Shader> createShader(std::shared_ptr<const ir::Program> program) override {
        return wrap(device_->createShader(std::move(program)));
    }
    std::unique_ptr<Geometry> createGeometry(const GeometryData& data) override {
        return wrap(device_->createGeometry(data));
    }
    std::unique_ptr<Texture> createTexture(const image::TextureData& data) override {
        std::unique_ptr<Texture> texture = device_->createTexture(data);
        const TextureInfo info = texture->info();
        return wrap(std::move(texture), info);
    }
    std::unique_ptr<Texture> createTarget(const TextureInfo& info) override {
        auto target = wrap(device_->createTarget(info), info);
        const Contents blank = unknownContents();
        target->beneath->places.assign(info.layers + 1, {blank, blank});
        return target;
    }

    void submit(const Pass& given) override {
        Pass pass = given;
        auto& [colors, depth, draws, uniformWords, bindings] = pass;
        WorkList::Step step;
        Recipe recipe;
        recipe.add(colors.size(), depth.has_value(), draws.size(), bindings.size(), uniformWords);
        for (auto& [surface, clear, resolve, keep] : colors) {
            addAttachment(surface, clear, keep, recipe, step);
            recipe.add(resolve.has_value());
            if (resolve) addAttachment(*resolve, std::optional(0.0f), true, recipe, step);
        }
        if (depth) {
            auto& [surface, clear, keep] = *depth;
            addAttachment(surface, clear, keep, recipe, step);
        }
        for (auto& [shader, geometry, firstIndex, indexCount, state, viewport, firstUniformWord,
                    firstBinding] : draws) {
            recipe.add(unwrap(shader).number, unwrap(geometry).number, firstIndex, indexCount,
                       state, viewport, firstUniformWord, firstBinding);
        }
        for (auto& [texture, sampler] : bindings) {
            recipe.add(sampler);
            addInput(unwrap(texture), recipe, step);
        }

        const Contents whole = recipe.contents();
        for (size_t i = 0; i < step.outputs.size(); ++i) {
            WorkList::Output& output = step.outputs[i];
            output.contents = output.isKept ? Recipe().add(whole, i).contents() : unknownContents();
        }
        waitingBytes_ += sizeof pass + draws.size() * sizeof(Draw) +
                         uniformWords.size() * sizeof(uint32_t) +
                         bindings.size() * sizeof(TextureBinding);
        step.run = [this, own = std::move(pass)] { device_->submit(own); };
        work_.add(std::move(step));
        if (waitingBytes_ > kMostWaitingBytes) runWork();
    }

    void copy(Surface from, Surface to) override {
        Place& source = unwrap(from);
        Place& target = unwrap(to);
        work_.add({{&source}, {{&target, source.wanted}}, [=, this] { device_->copy(from, to); }});
    }

    void generateMipmaps(Texture& target) override {
        Texture* own = &target;
        std::vector<Place>& places = unwrap(own).places;
        WorkList::Step step{.run = [this, own] { device_->generateMipmaps(*own); }};
        Recipe recipe;
        for (Place& layer : std::span(places).first(places.size() - 1)) {
            recipe.add(layer.wanted);
            step.inputs.push_back(&layer);
        }
        step.outputs.push_back({&places.back(), recipe.contents()});
        work_.add(std::move(step));
    }

    Status finish() override {
        runWork();
        Status status = device_->finish();
        inUse_.clear();
        return status;
    }

    Result<image::Image> read(Surface surface) override {
        unwrap(surface);
        runWork();
        Result<image::Image> pixels = device_->read(surface);
        inUse_.clear();
        return pixels;
    }

private:
    template <typename Kind, typename... Arguments>
    std::unique_ptr<Handle<Kind>> wrap(std::unique_ptr<Kind> resource,
                                       const Arguments&... arguments) {
        return std::make_unique<Handle<Kind>>(
            std::make_shared<Beneath<Kind>>(Beneath<Kind>{std::move(resource), ++lastNumber_}),
            arguments...);
    }

    /// These two put the resource of the device beneath in the place of ours.
    template <typename Given, typename Kind = std::remove_const_t<Given>>
    Beneath<Kind>& unwrap(Given*& resource) {
        const auto& beneath = static_cast<const Handle<Kind>*>(resource)->beneath;
        inUse_.insert(beneath);
        resource = beneath->resource.get();
        return *beneath;
    }
    Place& unwrap(Surface& surface) { return unwrap(surface.texture).places[surface.layer]; }

    /// Equal to no other.
    Contents unknownContents() { return {++lastNumber_, 0}; }

    template <typename Value>
    void addAttachment(Surface& surface, const std::optional<Value>& clear, bool isKept,
                       Recipe& recipe, WorkList::Step& step) {
        recipe.add(surface.texture->info(), clear.has_value());
        Place& place = unwrap(surface);
        if (clear) {
            recipe.add(*clear);
        } else {
            recipe.add(place.wanted);
            step.inputs.push_back(&place);
        }
        step.outputs.push_back({.place = &place, .isKept = isKept});
    }

    /// A target counts by its contents, since another may be lent for the same job next time.
    static void addInput(Beneath<Texture>& texture, Recipe& recipe, WorkList::Step& step) {
        recipe.add(texture.places.empty() ? texture.number : 0);
        if (texture.places.empty()) return;
        const TextureInfo& info = texture.resource->info();
        recipe.add(info);
        const std::span places =
            std::span(texture.places).first(info.levels > 1 ? info.layers + 1 : info.layers);
        const bool isKnown = std::ranges::count(step.inputs, places.data()) > 0;
        for (Place& place : places) {
            recipe.add(place.wanted);
            if (!isKnown) step.inputs.push_back(&place);
        }
    }

    void runWork() {
        waitingBytes_ = 0;
        work_.run();
    }

    std::unique_ptr<Device> device_;
    std::unordered_set<std::shared_ptr<const void>> inUse_;
    WorkList work_;
    size_t waitingBytes_ = 0;
    uint64_t lastNumber_ = 0;
};

}  // namespace

std::unique_ptr<Device> makeReusingDevice(std::unique_ptr<Device> device) {
    return std::make_unique<ReusingDevice>(std::move(device));
}

}  // namespace shadekiln::device
