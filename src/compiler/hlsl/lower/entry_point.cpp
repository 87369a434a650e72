#include "compiler/hlsl/lower/entry_point.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "compiler/hlsl/lower/lowerer.h"
#include "compiler/hlsl/lower/ports.h"
#include "compiler/hlsl/lower/stage_settings.h"
#include "compiler/hlsl/rules/semantics.h"
#include "compiler/ir/link.h"

namespace shadekiln::hlsl {
namespace {

struct ObjectMember {
    std::string path;
    const Type* type;
    Location location;
    size_t value;  ///< As in Register.
    uint32_t component;
};

/// Splits parameters and results into the vectors that semantics name.
class Registers {
public:
    explicit Registers(Context& context) : context_(context) {}

    /// `value` is the number of the parameter, which Register passes on.
    void add(const Field& declaration, size_t value) {
        value_ = value;
        std::optional<Semantic> none;
        addField(declaration, std::string(declaration.name), 0, {}, none);
    }

    const std::vector<Register>& all() const { return registers_; }
    /// The textures and samplers within them, which are uniforms.
    const std::vector<ObjectMember>& objects() const { return objects_; }

private:
    /// A semantic on a struct or array applies to everything within it, with rising indices.
    void addField(const Field& field, const std::string& path, uint32_t first,
                  Qualifiers qualifiers, std::optional<Semantic>& inherited) {
        qualifiers.add(field.qualifiers);
        const Register shared{
            .location = field.location, .qualifiers = qualifiers, .value = value_};
        std::optional<Semantic> own;
        if (!field.semantic.empty()) own = Semantic::read(field.semantic);
        addType(*field.type, path, first + field.offset, shared, inherited ? inherited : own);
    }

    void addType(const Type& type, const std::string& path, uint32_t first, Register shared,
                 std::optional<Semantic>& semantic) {
        if (type.size == 0) return;
        for (const Field& field : type.fields) {
            const std::string name =
                fmt::format("{}{}{}", path, path.empty() ? "" : ".", field.name);
            addField(field, name, first, shared.qualifiers, semantic);
        }
        for (uint32_t i = 0; i < type.length; ++i) {
            addType(*type.element, hasObject(type) ? fmt::format("{}[{}]", path, i) : path,
                    first + i * type.element->size, shared, semantic);
        }
        if (type.object) objects_.push_back({path, &type, shared.location, value_, first});
        if (!type.isNumeric()) return;
        if (!semantic) {
            context_.setLocation(shared.location);
            const bool isColor = path.empty() && context_.stage() == ir::ShaderStage::Fragment;
            context_.error("missing-semantic", "{} needs a semantic{}",
                           path.empty() ? "the return value" : fmt::format("'{}'", path),
                           isColor ? "; write ': SV_Target' after the parameters" : "");
            return;
        }
        // A matrix is split into rows or into columns, whichever takes fewer registers.
        const bool byColumn = type.columns < type.rows;
        shared.representation = type.representation();
        shared.count = std::max(type.rows, type.columns);
        shared.stride = byColumn ? type.columns : 1;
        for (uint32_t i = 0; i < type.size / shared.count; ++i) {
            shared.first = first + (byColumn ? i : i * type.columns);
            shared.semantic = *semantic;
            registers_.push_back(shared);
            ++semantic->index;
        }
    }

    Context& context_;
    std::vector<Register> registers_;
    std::vector<ObjectMember> objects_;
    size_t value_ = 0;
};

Field declarationOf(const Variable& parameter, const Type* type) {
    return {parameter.name, type, parameter.semantic, parameter.qualifiers, parameter.location};
}

void summarize(std::span<const Register> registers, std::vector<SignatureElement>& signature) {
    for (const Register& reg : registers) {
        signature.push_back({reg.semantic.toString(), reg.count,
                             reg.representation == Representation::Float, reg.location});
    }
}

bool isStream(const Variable* parameter) {
    return parameter->type->object != nullptr && parameter->type->object->family == Family::Stream;
}

/// One call of a function whose parameters and result are the ports of a stage.
class EntryCall {
public:
    EntryCall(const Function& function, StageInterface input, StageInterface output,
              Context& context)
        : function_(function),
          input_(input),
          output_(output),
          context_(context),
          values_(function.parameters.size() + 1) {}

    /// `controlPoints` are for the OutputPatch of a patch constant function.
    void run(const Values& controlPoints = {}) {
        lowerer_.prepareEntry(function_);
        const size_t count = function_.parameters.size();
        for (size_t i = 0; i < count && context_.spend(function_.parameters[i]->type->size, 0);
             ++i) {
            addParameter(i, controlPoints);
        }
        outputs_.add({"", function_.returnType, function_.semantic, function_.qualifiers,
                      function_.location},
                     count);
        if (!context_.spend(0, 0)) return;
        const bool lacksSemantics = context_.hasFailed();

        summarize(inputs_.all(), context_.summary().inputs);
        summarize(outputs_.all(), context_.summary().outputs);
        summarize(emitted_.all(), context_.summary().outputs);
        rules::checkSemantics(inputs_.all(), outputs_.all(), context_);
        readInputs(inputs_.all(), values_, input_, context_);
        readObjects();
        context_.setLocation(function_.location);
        values_[count] = lowerer_.call(function_, std::span(values_).first(count));
        if (context_.stage() != ir::ShaderStage::Geometry) {
            hasPosition_ = writeOutputs(outputs_.all(), values_, output_, context_);
        }
        if (output_.kind == StageInterface::Kind::Rasterizer && !hasPosition_ && !lacksSemantics) {
            context_.setLocation(function_.location);
            context_.error("missing-position", "the {} shader '{}' has no SV_POSITION output",
                           ir::nameOf(context_.stage()), function_.name);
        }
    }

    const Values& result() const { return values_.back(); }

    /// The first component of the output with a semantic.
    std::optional<Scalar> output(std::string_view name, uint32_t index) const {
        for (const Register& reg : outputs_.all()) {
            if (reg.semantic.name == name && reg.semantic.index == index)
                return values_[reg.value][reg.first];
        }
        return std::nullopt;
    }

private:
    void addParameter(size_t i, const Values& controlPoints) {
        const Variable& parameter = *function_.parameters[i];
        const Qualifiers qualifiers = parameter.qualifiers;
        context_.setLocation(parameter.location);
        values_[i] = context_.zeros(*parameter.type);
        if (isStream(&parameter) && context_.stage() == ir::ShaderStage::Geometry) {
            addStream(parameter);
        } else if (qualifiers.has(Qualifier::Uniform)) {
            values_[i] = lowerer_.loadUniform(*parameter.type, parameter.name);
        } else if (qualifiers.has(Qualifier::OutputPatch) &&
                   context_.stage() == ir::ShaderStage::Hull) {
            if (controlPoints.size() != values_[i].size()) {
                context_.error("type-mismatch",
                               "'{}' is not the patch that the hull shader returns",
                               parameter.name);
                return;
            }
            values_[i] = controlPoints;
            convertComponents(values_[i], *parameter.type);
        } else if (qualifiers.has(Qualifier::Corners) || qualifiers.has(Qualifier::OutputPatch)) {
            readVertices(parameter, values_[i]);
        } else {
            if (qualifiers.isInput()) inputs_.add(declarationOf(parameter, parameter.type), i);
            if (qualifiers.isOutput()) outputs_.add(declarationOf(parameter, parameter.type), i);
        }
    }

    void readObjects() {
        for (const ObjectMember& object : inputs_.objects()) {
            values_[object.value][object.component] =
                lowerer_.loadUniform(*object.type, object.path)[0];
        }
        for (const ObjectMember& object : outputs_.objects()) {
            context_.reporter().reject(object.location, "type-mismatch",
                                       "a stage cannot output a {}", toString(*object.type));
        }
    }

    void addStream(const Variable& stream) {
        emitted_.add(declarationOf(stream, stream.type->element), 0);
        lowerer_.setStream(*stream.type, [this](const Values& vertex) {
            hasPosition_ = writeOutputs(emitted_.all(), {&vertex, 1}, output_, context_);
        });
    }

    /// As on Direct3D 11, a shader that asks for a point or a line gets a triangle's first corners.
    void readVertices(const Variable& parameter, Values& values) {
        const Type& type = *parameter.type;
        const ir::ShaderStage stage = context_.stage();
        if (!type.is(Type::Kind::Array) || stage == ir::ShaderStage::Vertex ||
            stage == ir::ShaderStage::Fragment) {
            context_.error("type-mismatch",
                           "'{}' must be an array that a geometry, hull or domain shader takes",
                           parameter.name);
            return;
        }
        if (stage != ir::ShaderStage::Domain &&
            type.length > static_cast<uint32_t>(ir::Primitive::Triangle)) {
            context_.error(
                "unsupported",
                "primitives of {} vertices are not supported, since meshes are drawn as triangles",
                type.length);
            return;
        }
        Registers registers(context_);
        registers.add(declarationOf(parameter, type.element), 0);
        for (uint32_t i = 0; i < type.length && !context_.hasFailed(); ++i) {
            const StageInterface stageInterface =
                stage == ir::ShaderStage::Domain
                    ? StageInterface{StageInterface::Kind::BetweenStages, 0, i}
                    : StageInterface{StageInterface::Kind::BetweenStages, static_cast<uint8_t>(i)};
            Values vertex = context_.zeros(*type.element);
            readInputs(registers.all(), {&vertex, 1}, stageInterface, context_);
            std::ranges::copy(vertex, std::span(values).subspan(i * vertex.size()).begin());
        }
    }

    const Function& function_;
    StageInterface input_;
    StageInterface output_;
    Context& context_;
    Lowerer lowerer_{context_, Lowerer::Mode::Stage};
    std::vector<Values> values_;  ///< One for each parameter, and then the result.
    Registers inputs_{context_};
    Registers outputs_{context_};
    Registers emitted_{context_};
    bool hasPosition_ = true;
};

void writeFactors(const EntryCall& constants, const HullSettings& settings, Context& context) {
    const auto write = [&](std::string_view semantic, ir::PortKind kind, uint8_t count) {
        for (uint8_t i = 0; i < count; ++i) {
            const std::optional<Scalar> output = constants.output(toUpper(semantic), i);
            if (!output) {
                context.error("missing-semantic", "the patch constant function must output {} {}",
                              count, semantic);
                return;
            }
            Scalar factor = output->to(Representation::Float);
            if (const auto most = settings.maxFactor)
                factor = select(factor > *most, *most, factor);
            context.builder().output({kind, ir::Type::Float, i}, factor.value());
        }
    };
    constexpr std::array<std::pair<uint8_t, uint8_t>, 3> kCountsByDomain{{{3, 1}, {4, 2}, {2, 0}}};
    const auto [edges, insides] =
        kCountsByDomain[static_cast<size_t>(settings.tessellation.domain)];
    write("SV_TessFactor", ir::PortKind::EdgeFactor, edges);
    write("SV_InsideTessFactor", ir::PortKind::InsideFactor, insides);
}

/// Inlines the hull shader for each control point, and then the patch constant function.
void lowerHull(const Function& hull, const Function* patchConstants, Context& context) {
    using enum StageInterface::Kind;
    const HullSettings settings = readHullSettings(hull, context);
    context.program().tessellation = settings.tessellation;
    Values controlPoints;
    for (uint32_t i = 0; i < settings.controlPoints && !context.hasFailed(); ++i) {
        EntryCall call(hull, {Primitive, 0, i}, {BetweenStages, 0, i}, context);
        call.run();
        controlPoints.append(call.result());
    }
    if (context.hasFailed()) return;
    EntryCall constants(*patchConstants, {Primitive}, {Patch}, context);
    constants.run(controlPoints);
    context.setLocation(patchConstants->location);
    if (!context.hasFailed()) writeFactors(constants, settings, context);
}

void lowerGeometry(const Function& geometry, Context& context) {
    context.setLocation(geometry.location);
    const auto streamCount = std::ranges::count_if(geometry.parameters, isStream);
    if (streamCount == 0) {
        context.error(
            "missing-stream",
            "the geometry shader '{}' needs a parameter such as 'inout TriangleStream<T>'",
            geometry.name);
    } else if (streamCount > 1) {
        context.error("unsupported", "geometry shaders with several streams are not supported");
    } else {
        const Type& stream = *(*std::ranges::find_if(geometry.parameters, isStream))->type;
        context.program().emission = readEmission(geometry, stream, context);
        EntryCall(geometry, {StageInterface::Kind::Primitive}, {StageInterface::Kind::Rasterizer},
                  context)
            .run();
    }
}

}  // namespace

void lowerEntryPoint(const EntryFunctions& entry, Context& context) {
    using enum StageInterface::Kind;
    const StageInterface onward{entry.feedsRasterizer ? Rasterizer : BetweenStages};
    switch (context.stage()) {
        case ir::ShaderStage::Vertex: EntryCall(*entry.main, {Mesh}, onward, context).run(); break;
        case ir::ShaderStage::Hull: lowerHull(*entry.main, entry.patchConstants, context); break;
        case ir::ShaderStage::Domain:
            EntryCall(*entry.main, {Patch}, onward, context).run();
            context.builder().output(
                ir::primitiveIdVarying(),
                context.builder().input({ir::PortKind::PrimitiveId, ir::Type::Int}));
            break;
        case ir::ShaderStage::Geometry: lowerGeometry(*entry.main, context); break;
        case ir::ShaderStage::Fragment:
            discardClipped(context);
            EntryCall(*entry.main, {Rasterizer}, {Targets}, context).run();
            break;
    }
    if (!context.hasFailed() && !context.watcher())
        context.flowRules().check(context.builder().function(), context.reporter());
    context.reportFragmentOnly();
}

}  // namespace shadekiln::hlsl
