#include "render/core/bound_pass.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "compiler/shaderlab/inline_sampler.h"

namespace shadekiln::render {
namespace {

image::Shape shapeOf(ir::TextureKind kind) {
    switch (kind) {
        case ir::TextureKind::Cube: return image::Shape::Cube;
        case ir::TextureKind::Array: return image::Shape::Array;
        case ir::TextureKind::Volume: return image::Shape::Volume;
        case ir::TextureKind::Tex2D: break;
    }
    return image::Shape::Tex2D;
}

uint32_t toWord(float value, ir::Type type) {
    if (type == ir::Type::Float) return std::bit_cast<uint32_t>(value);
    if (type == ir::Type::Bool) return value != 0 ? 1 : 0;
    constexpr float kIntRange = 0x1p32f;
    return std::abs(value) < kIntRange ? static_cast<uint32_t>(static_cast<int64_t>(value)) : 0;
}

/// Calls `visit(word, vector)` for each row of a uniform that `available` vectors reach. A matrix
/// of any size takes four vectors.
template <typename Visit>
void forEachRow(const ir::Uniform& uniform, size_t available, Visit visit) {
    const uint32_t stride = uniform.rows > 1 ? 4 : 1;
    for (uint32_t element = 0; element < uniform.elements; ++element) {
        for (uint32_t row = 0; row < uniform.rows; ++row) {
            const uint32_t vector = element * stride + row;
            if (vector >= available) return;
            visit(uniform.offset + (element * uniform.rows + row) * uniform.columns, vector);
        }
    }
}

void writeUniform(const ir::Uniform& uniform, std::span<const Vec4> value,
                  std::span<uint32_t> words) {
    forEachRow(uniform, value.size(), [&](uint32_t word, uint32_t vector) {
        for (int column = 0; column < uniform.columns; ++column) {
            words[word + column] = toWord(value[vector][column], uniform.type);
        }
    });
}

std::optional<std::string_view> withoutSuffix(std::string_view name, std::string_view suffix) {
    if (!name.ends_with(suffix)) return std::nullopt;
    return name.substr(0, name.size() - suffix.size());
}

/// Unity's includes keep the values of instances in arrays of structs, such as
/// `PropsArray[0]._Color` and `unity_Builtins0Array[0].unity_ObjectToWorldArray`. Each draw has one
/// instance, whose values go by their usual names.
std::string_view withoutInstanceArray(std::string_view name) {
    constexpr std::string_view kFirstInstance = "Array[0].";
    const size_t found = name.find(kFirstInstance);
    if (found == std::string_view::npos) return name;
    const std::string_view member = name.substr(found + kFirstInstance.size());
    return member.starts_with("unity_") ? withoutSuffix(member, "Array").value_or(member) : member;
}

bool isPosition(const ir::Port& input) {
    return input.kind == ir::PortKind::Attribute &&
           input.slot == static_cast<uint32_t>(ir::Attribute::Position);
}

Vec4 texelSize(const device::Texture& texture) {
    const Vec2 size(texture.info().width, texture.info().height);
    return {1.0f / size, size};
}

}  // namespace

SampledTexture TextureContext::sample(const scene::TexturePointer& texture) const {
    if (const scene::TexturePointer* fallback = renderTextures.shownFallback(texture))
        return sample(*fallback);
    const device::Texture& held =
        texture->isRenderTexture() ? renderTextures.readable(texture) : resources.texture(texture);
    return {{&held, texture->sampler}, texture->hdrDecode};
}

/// Finds a texture as Unity does: in the material, else among the engine's and the scene's globals.
struct BoundPass::Lookup {
    const MaterialValues& values;
    const TextureContext& context;
    Features features;

    TextureRef operator()(std::string_view name, image::Shape shape = image::Shape::Tex2D) const {
        TextureRef reference;
        std::optional<scene::TextureSlot> slot = values.texture(name, shape);
        if (!slot) {
            reference.engine = context.engineNames.idOf(name);
            slot = values.globalTexture(name);
        } else if (features.has(Feature::Blit) && name == "_MainTex") {
            reference.engine = EngineTexture::BlitSource;
        } else if (features.has(Feature::LightVolume)) {
            reference.engine = context.engineNames.idOf(name);
        }
        reference.isNamed = slot.has_value();
        reference.slot =
            slot.value_or(scene::TextureSlot{defaultTexture("", shape, context.colorSpace)});
        return reference;
    }
};

BoundPass::BoundPass(const std::shared_ptr<const ir::Program>& program,
                     const device::DrawState& state, const MaterialValues& values,
                     const TextureContext& context, Features features)
    : context_(context),
      shader_(&context.resources.shader(program)),
      state_(state),
      readsOnlyPositions_(std::ranges::all_of(program->vertex.inputs, isPosition)),
      words_(program->uniformWordCount) {
    const Lookup lookup{values, context, features};
    for (const ir::Uniform& uniform : program->uniforms) addUniform(uniform, lookup);
    for (const ir::Binding& binding : program->bindings) addTexture(binding, lookup);
}

void BoundPass::addUniform(const ir::Uniform& uniform, const Lookup& lookup) {
    const std::string_view name = lookup.features.has(Feature::Instancing)
                                      ? withoutInstanceArray(uniform.name)
                                      : uniform.name;
    const std::optional<Builtin> builtin =
        findBuiltin(name, lookup.features.has(Feature::LightVolume));
    if (const auto own = lookup.values.numbers(name)) {
        writeUniform(uniform, *own, words_);
        if (name != uniform.name && own->size() > 1) instanceValues_.push_back({&uniform, *own});
    } else if (builtin && uniform.type == ir::Type::Float) {
        addBuiltin(uniform, *builtin);
    } else if (const auto global = lookup.values.globalNumbers(name)) {
        writeUniform(uniform, *global, words_);
    } else if (const auto tiled = withoutSuffix(name, "_ST")) {
        const TextureRef texture = lookup(*tiled);
        const Vec4 transform(texture.slot.tiling, texture.slot.offset);
        if (texture.isNamed) writeUniform(uniform, {&transform, 1}, words_);
    } else if (const auto sized = withoutSuffix(name, "_TexelSize")) {
        facts_.push_back({&uniform, lookup(*sized), true});
    } else if (const auto encoded = withoutSuffix(name, "_HDR")) {
        facts_.push_back({&uniform, lookup(*encoded), false});
    } else if (uniform.rows > 1 && uniform.elements == 1) {
        constexpr std::array kIdentity{Vec4(1, 0, 0, 0), Vec4(0, 1, 0, 0), Vec4(0, 0, 1, 0),
                                       Vec4(0, 0, 0, 1)};
        writeUniform(uniform, kIdentity, words_);
    }
}

void BoundPass::addBuiltin(const ir::Uniform& uniform, Builtin builtin) {
    used_.set(static_cast<size_t>(builtin));
    readsTime_ = uses(Builtin::Time) || uses(Builtin::SinTime) || uses(Builtin::CosTime);
    const BuiltinValues::Place place = BuiltinValues::placeOf(builtin);
    forEachRow(uniform, place.count, [&](uint32_t word, uint32_t vector) {
        const Copy copy{word, static_cast<uint32_t>(place.first + vector) * 4, uniform.columns};
        Copy* last = copies_.empty() ? nullptr : &copies_.back();
        if (last && last->word + last->count == copy.word &&
            last->source + last->count == copy.source) {
            last->count += copy.count;
        } else {
            copies_.push_back(copy);
        }
    });
}

void BoundPass::addTexture(const ir::Binding& binding, const Lookup& lookup) {
    BoundTexture bound{.texture = lookup(binding.texture, shapeOf(binding.kind)),
                       .shape = shapeOf(binding.kind),
                       .comparison = binding.comparison};
    // `sampler_Foo` is the sampler of the texture `_Foo`.
    constexpr std::string_view kPrefix = "sampler";
    const std::string_view sampler = binding.sampler;
    const std::string_view owner =
        sampler.substr(sampler.starts_with(kPrefix) ? kPrefix.size() : 0);
    if (!sampler.empty() && owner != binding.texture) {
        bound.samplerOwner = lookup(owner);
        if (!bound.samplerOwner->isNamed)
            bound.inlineSampler = shaderlab::parseInlineSampler(sampler);
    }
    textures_.push_back(std::move(bound));
}

SampledTexture BoundPass::resolve(const TextureRef& reference, const DrawInputs& inputs) const {
    const TextureSource* source = reference.engine ? inputs.texture(*reference.engine) : nullptr;
    return source ? (*source)() : context_.sample(reference.slot.texture);
}

device::TextureBinding BoundPass::resolve(const BoundTexture& bound,
                                          const DrawInputs& inputs) const {
    device::TextureBinding binding = resolve(bound.texture, inputs).binding;
    const device::TextureInfo& info = binding.texture->info();
    if (info.shape != bound.shape || (bound.comparison && info.format != image::Format::Depth32F)) {
        const scene::TexturePointer& substitute =
            bound.comparison ? unshadowedTexture(bound.shape)
                             : defaultTexture("", bound.shape, context_.colorSpace);
        binding = context_.sample(substitute).binding;
    }
    if (bound.inlineSampler) {
        binding.sampler = *bound.inlineSampler;
    } else if (bound.samplerOwner) {
        binding.sampler = resolve(*bound.samplerOwner, inputs).binding.sampler;
    }
    return binding;
}

device::Draw BoundPass::bind(const DrawInputs& inputs, device::Pass& pass) const {
    const device::Draw draw{.shader = shader_,
                            .state = state_,
                            .firstUniformWord = static_cast<uint32_t>(pass.uniformWords.size()),
                            .firstBinding = static_cast<uint32_t>(pass.bindings.size())};
    if (readsTime_) ++context_.resources.timedDraws;
    pass.uniformWords.insert(pass.uniformWords.end(), words_.begin(), words_.end());
    const std::span words = std::span(pass.uniformWords).subspan(draw.firstUniformWord);

    const std::span builtins = std::as_bytes(inputs.values.all());
    for (const Copy& copy : copies_) {
        std::memcpy(&words[copy.word], &builtins[copy.source * sizeof(float)],
                    copy.count * sizeof(float));
    }
    for (const auto& [uniform, all] : instanceValues_) {
        const size_t first = size_t{inputs.instance} * (uniform->rows > 1 ? 4 : 1);
        if (first < all.size()) writeUniform(*uniform, std::span(all).subspan(first), words);
    }
    for (const TextureFact& fact : facts_) {
        const SampledTexture texture = resolve(fact.texture, inputs);
        const Vec4 value =
            fact.isTexelSize ? texelSize(*texture.binding.texture) : texture.hdrDecode;
        writeUniform(*fact.uniform, {&value, 1}, words);
    }
    for (const BoundTexture& bound : textures_) pass.bindings.push_back(resolve(bound, inputs));
    return draw;
}

}  // namespace shadekiln::render
