# What `shadekiln explain` says about each code of src/base/message_table.h.
#
#   en, zh        The cause and the cure, for a beginner. The first line of zh is the code's meaning,
#                 which the table has in English.
#   unity         Key words of Unity's own messages, one to a line, for people to search for.
#   wrong, right  A short example for both languages.

alpha-unused:
  en: |
    Alpha is only a number until a Blend line says what to do with it, so the
    object stays solid. Turn blending on, turn depth writing off, and put the
    shader in the Transparent queue. In a surface shader, add alpha:fade to
    #pragma surface. For hard-edged holes, call clip() instead.
  zh: |
    着色器算出了透明度，却没有开启混合。
    alpha 只是一个数值，要有 Blend 语句才会起作用，所以物体仍然不透明。请开启混
    合、关闭深度写入，并把着色器放进 Transparent 队列。表面着色器则要在 #pragma
    surface 里加上 alpha:fade。如果只想镂空，请改用 clip()。
  wrong: |
    Tags { "Queue" = "Transparent" }
  right: |
    Tags { "Queue" = "Transparent" }
    Blend SrcAlpha OneMinusSrcAlpha
    ZWrite Off

ambiguous-call:
  en: |
    Several functions have this name, and each would need the arguments converted,
    so the compiler cannot choose. Cast the arguments to the exact types of the
    one that you mean.
  zh: |
    有多个重载同样适合这次调用。
    有多个同名函数，每一个都要先转换参数才能调用，编译器无法选择。请把参数显式转换
    成你想调用的那个函数的参数类型。
  unity: |
    ambiguous function call
  wrong: |
    float f(float2 v) { return v.x; }
    float f(float3 v) { return v.z; }
    float g() { return f(1.0); }
  right: |
    float f(float2 v) { return v.x; }
    float f(float3 v) { return v.z; }
    float g() { return f(float2(1, 1)); }

ambiguous-name:
  en: |
    A scene file names an object of its base, but several objects there have that
    name, and only the first is meant. Give the object a name of its own in Unity.
  zh: |
    有多个对象都叫这个名字。
    场景文件按名字引用了 base 中的对象，但那里有多个同名对象，只有第一个会被选中。
    请在 Unity 中给它起一个独有的名字。

array-size:
  en: |
    An array in a shader has a fixed size of at least 1. Write the size between
    the brackets, or give a list of values from which it can be counted.
  zh: |
    数组没有给出长度，或长度超出范围。
    着色器中的数组长度是固定的，且至少为 1。请在方括号里写明长度，或者给出初始值列
    表，让编译器数出长度。
  unity: |
    array dimensions must be explicit
  wrong: |
    float _Weights[];
  right: |
    float _Weights[8];

asset-kind:
  en: |
    The file was read, but holds something else, such as a mesh where a material
    is needed, or it is no Unity asset at all. Check the path, or assign the
    reference again in Unity.
  zh: |
    文件里不是所需的那种资源。
    文件可以读取，但内容不对，例如需要材质却给了网格，或者它根本不是 Unity 资源。
    请检查路径，或在 Unity 中重新指定引用。

bad-argument:
  en: |
    Your C++ program gave the library a value of the wrong kind or size, or a
    handle of something that was removed or belongs to another scene. The message
    says which; correct that call.
  zh: |
    传给库函数的参数无法使用。
    你的 C++ 程序传入了类型或大小不对的值，或者句柄指向的对象已被删除、属于另一个
    场景。消息会说明是哪一种，请修改那次调用。

bad-asset:
  en: |
    A material, texture or base scene is there, but could not be loaded. Another
    message, usually just before this one, gives the reason. Mend that first.
  zh: |
    被引用的资源无法使用。
    材质、纹理或 base 场景存在，但加载失败。原因写在另一条消息里，通常就在这条之
    前，请先解决它。

bad-attribute:
  en: |
    An attribute in square brackets before a geometry, hull or domain function has
    a value that is not allowed. Use one of the values that the message names.
  zh: |
    着色器函数的特性取值不对。
    几何、外壳或域着色器函数前面方括号里的特性取了不允许的值。请改用消息中列出的
    值。
  wrong: |
    [domain("triangle")]
  right: |
    [domain("tri")]

bad-image:
  en: |
    The file is damaged, or is not in a format that is read: PNG, JPEG, TGA, TIFF,
    PSD, EXR, HDR, BMP or GIF. Renaming a file does not change its format. Export
    it again from a paint program.
  zh: |
    图片文件无法解码。
    文件已损坏，或者不是支持的格式（PNG、JPEG、TGA、TIFF、PSD、EXR、HDR、BMP、
    GIF）。改扩展名不会改变格式，请用图像软件重新导出。

bad-mesh:
  en: |
    The vertices or triangles that Unity saved in the asset do not fit together.
    Restore the file from version control, or make the mesh again in Unity.
  zh: |
    网格资源已损坏。
    Unity 保存在资源里的顶点或三角形数据对不上。请从版本库恢复该文件，或在 Unity
    中重新生成网格。

bad-model:
  en: |
    The model is damaged, or has a value that is not a number. Export it again
    from the modelling program, for example as FBX, OBJ or glTF.
  zh: |
    模型文件无法读取。
    模型已损坏，或含有不是数字的值。请在建模软件中重新导出，例如导出为 FBX、OBJ 或
    glTF。

bad-qualifier:
  en: |
    Each of these words has its places: in, out and inout belong to a function's
    parameters, uniform mostly to globals, and static to globals and locals. Some
    rule each other out. Nor may a word be repeated, or an out parameter have a
    default value. Remove what the message names.
  zh: |
    static、out 之类的修饰词不能用在这里。
    每个修饰词都有固定的位置：in、out、inout 用于函数参数，uniform 主要用于全局变
    量，static 用于全局和局部变量，有些还不能同时使用。修饰词不能重复，out 参数也
    不能有默认值。请删掉消息指出的部分。
  wrong: |
    out float glow = 1;
  right: |
    float glow = 1;

bad-semantic:
  en: |
    A semantic is the word after the colon, which tells the GPU what a value is
    for. Each stage knows only some, and some need a certain type or place. Check
    its spelling. Pass your own data in TEXCOORD0, TEXCOORD1 and so on, and return
    a colour as SV_Target.
  zh: |
    这个阶段不能读写该语义。
    语义是冒号后面的词，用来告诉 GPU 这个值的用途。每个阶段只认识一部分语义，有些
    还限定类型或位置。请检查拼写；自己的数据用 TEXCOORD0、TEXCOORD1 等传递，颜色用
    SV_Target 返回。
  unity: |
    invalid output semantic
    invalid input semantic
  wrong: |
    fixed4 frag(v2f i) : TEXCOORD0
  right: |
    fixed4 frag(v2f i) : SV_Target

bad-swizzle:
  en: |
    The letters after the dot pick components: x, y, z, w or r, g, b, a. A float2
    has only the first two and a float3 the first three, and the two sets of
    letters cannot be mixed. Use a wider type, or other letters.
  zh: |
    取了这个值没有的分量。
    点号后面的字母用来选取分量：x、y、z、w 或 r、g、b、a。float2 只有前两个，
    float3 只有前三个，两套字母也不能混用。请改用分量更多的类型，或换成存在的分
    量。
  unity: |
    invalid subscript
  wrong: |
    float3 tint = 1;
    float alpha = tint.a;
  right: |
    float4 tint = 1;
    float alpha = tint.a;

baseline:
  en: |
    The baseline lists the findings that a project already has, so that check
    fails only on new ones. This note says that it was written, or that one of its
    findings has gone. Run the same check with --update-baseline and commit the
    file, so that the fault cannot come back unseen.
  zh: |
    已知问题的基线已写入，或已过时。
    基线记录项目已有的问题，让 check 只因新问题而失败。这条提示表示基线刚被写入，
    或其中某个问题已经消失。请给同一条 check 命令加上 --update-baseline 再运行并提
    交该文件，以免问题再次出现时被忽略。

batched-billboard:
  en: |
    To draw faster, Unity may join objects that share a material into one mesh in
    world space. Each object's own origin is then lost, and a billboard or a
    vertex animation jumps as soon as there are two. Turn batching off in the
    SubShader's tags.
  zh: |
    着色器依赖模型空间，而合批会让它丢失。
    为了加快绘制，Unity 会把使用同一材质的物体合并成世界空间中的一个网格。各物体自
    己的原点随之丢失，所以一旦有两个物体，广告牌或顶点动画就会错位。请在 SubShader
    的标签里关闭合批。
  wrong: |
    Tags { "Queue" = "Transparent" }
  right: |
    Tags { "Queue" = "Transparent" "DisableBatching" = "True" }

blank-picture:
  en: |
    Such a picture matches its reference whatever happens to the shaders, so it
    tests almost nothing. Usually the camera faces away, the scene is filled only
    by scripts or at a later time, or an effect covers everything. Look at it with
    view, and try --camera or --time.
  zh: |
    整张图只有一种颜色。
    这样的图无论着色器怎么改都会与参考图一致，几乎起不到测试作用。常见原因是相机没
    有对着物体、场景要靠脚本或过一段时间才有内容，或者后处理盖住了一切。请用 view
    查看，并试试 --camera 或 --time。

built-in-global:
  en: |
    Uniforms such as _Time and the camera's matrices are set for each draw, over
    any global of that name. Change what they come from, such as --time or the
    camera, or use a name of your own.
  zh: |
    这个全局值由引擎设置，你给的值不起作用。
    _Time、相机矩阵等 uniform 在每次绘制时都由引擎设置，会覆盖同名的全局值。请修改
    它们的来源（例如 --time 或相机），或者改用自己的名字。

cache-refused:
  en: |
    The cache holds machine code that is run, so only you may be able to change
    it. Pictures are the same without it, but take longer. Make the folder yours
    alone, name another in SHADEKILN_CACHE_HOME, or pass --no-cache.
  zh: |
    其他用户可以写入缓存文件夹，所以没有使用缓存。
    缓存里存放着会被执行的机器码，所以必须只有你能修改。没有缓存时画面不变，只是更
    慢。请把该文件夹设为仅自己可写，或用 SHADEKILN_CACHE_HOME 另选一个，或加上
    --no-cache。

cannot-save:
  en: |
    A .mat holds only a material, and refers only to files of its project; some
    options, such as --unity, fit in no file; and nothing is saved while the input
    has errors. The message says which applies. A .yaml scene file can hold the
    most.
  zh: |
    这种文件无法保存这项修改。
    .mat 只能保存材质，且只能引用本项目内的文件；--unity 等选项无法写入任何文件；
    输入有错误时也不会保存。消息会说明是哪种情况。.yaml 场景文件能保存的内容最多。

cannot-unroll:
  en: |
    To unroll a loop, the compiler writes its body out once for each round, so it
    must know their number. It has to do that for [unroll], and for tex2D in a
    loop that pixels leave at different times. Give the loop a constant bound, or
    sample with tex2Dlod so that it can stay a loop.
  zh: |
    循环必须展开，但次数未知或太多。
    展开循环就是把循环体按次数重复写出，因此编译器必须知道次数。写了 [unroll]，或
    在各像素退出时机不同的循环里调用 tex2D，都必须展开。请给循环一个常量上限，或改
    用 tex2Dlod 采样，这样就不必展开。
  unity: |
    unable to unroll loop, loop does not appear to terminate in a timely manner
  wrong: |
    [unroll] for (int n = 0; n < _Steps; n++)
        color += tex2D(_MainTex, i.uv + n * 0.01);
  right: |
    [loop] for (int n = 0; n < _Steps; n++)
        color += tex2Dlod(_MainTex, float4(i.uv + n * 0.01, 0, 0));

caster-lacks-color:
  en: |
    The shadow pass of Transparent/Cutout/VertexLit multiplies the texture's alpha
    by _Color. Without that property it is zero, so every pixel is cut away and no
    shadow is cast. Add _Color with a default of white.
  zh: |
    借用的 ShadowCaster Pass 需要 _Color 属性。
    Transparent/Cutout/VertexLit 的阴影 Pass 会把纹理的 alpha 乘以 _Color。没有这
    个属性时它是零，所有像素都被剔除，也就没有阴影。请添加默认值为白色的 _Color。
  wrong: |
    _Tint ("Tint", Color) = (1, 1, 1, 1)
  right: |
    _Color ("Tint", Color) = (1, 1, 1, 1)

cg-constructor:
  en: |
    Old tutorials fill a vector from one number, which only Unity's former Cg
    compiler allowed. Give every component, or write a cast.
  zh: |
    这种构造写法在 Cg 中合法，在 HLSL 中不合法。
    旧教程常用一个数构造整个向量，这只有 Unity 以前的 Cg 编译器才允许。请写全每个
    分量，或改用类型转换。
  unity: |
    incorrect number of arguments to numeric-type constructor
  wrong: |
    float light = 0.5;
    float2 at = float2(light);
  right: |
    float light = 0.5;
    float2 at = float2(light, light);

changed-on-disk:
  en: |
    Another program has written the file, and a save would destroy that work.
    Reload and save again, or save to another file.
  zh: |
    文件在加载之后被改动过，所以没有覆盖它。
    别的程序写过这个文件，保存会毁掉那些改动。请重新加载后再保存，或另存为其他文
    件。

component-count:
  en: |
    The arguments together must have exactly as many numbers as the type: four for
    a float4. A float3 among them counts as three. Add or remove numbers, or pick
    some with a swizzle such as .rgb.
  zh: |
    构造函数的分量个数不对。
    所有参数的分量加起来必须正好等于类型的分量数，例如 float4 需要四个，其中一个
    float3 算三个。请增减参数，或用 .rgb 之类的写法选取分量。
  unity: |
    incorrect number of arguments to numeric-type constructor
  wrong: |
    float4 opaque = float4(color, 1);
  right: |
    float4 opaque = float4(color.rgb, 1);

condition:
  en: |
    The condition is worked out before the code is compiled, so it can hold only
    whole numbers, macros, defined(NAME) and operators. Look for a missing bracket
    or operand. To test a property's value, use a plain if.
  zh: |
    #if 的条件写错了。
    这个条件在编译代码之前求值，只能包含整数、宏、defined(名字) 和运算符。请检查是
    否少了括号或操作数。要判断属性的值，请用普通的 if。
  unity: |
    invalid or unsupported integer constant expression
  wrong: |
    #if defined(FOG) &&
    #endif
  right: |
    #if defined(FOG) && defined(RAIN)
    #endif

conflict:
  en: |
    Two keys or options say different things about the same matter, such as lookAt
    and rotation, or one has no effect without another. The message names them.
    Keep the one that you mean.
  zh: |
    两项设置互相矛盾。
    两个键或选项对同一件事给出了不同的说法，例如 lookAt 和 rotation；或者其中一个
    缺了另一个就不起作用。消息会指出它们，请只保留你需要的。

cube-layout:
  en: |
    Six square faces must be found in the picture. Its proportions say how: 6:1 is
    a strip, 4:3 a cross, 2:1 a panorama and 1:1 a mirror ball. Crop it, or name
    the layout with --from or the key layout.
  zh: |
    图片不符合立方体贴图的布局。
    图片里必须能找出六个正方形的面，布局由宽高比决定：6:1 是条带，4:3 是十字，2:1
    是全景，1:1 是镜面球。请裁剪图片，或用 --from 选项、layout 键指明布局。

cut-short:
  en: |
    A copy or a download was interrupted, or a merge lost a part of the file.
    Restore it from version control, or copy it again.
  zh: |
    文件提前结束了。
    复制或下载被中断，或者合并时丢了一部分。请从版本库恢复，或重新复制。

damaged:
  en: |
    This is what a crash, a full disk or an interrupted copy leaves behind. The
    content cannot be recovered from the file; restore it from version control or
    a backup.
  zh: |
    文件是空的，或内容变成了零。
    崩溃、磁盘写满或复制中断会留下这样的文件，内容无法从中找回。请从版本库或备份恢
    复。

decimal-comma:
  en: |
    In code, a comma separates two values, so 0,75 is the numbers 0 and 75. It may
    compile, and give a wrong result. Write a point.
  zh: |
    小数点写成了逗号，而逗号是运算符。
    代码里的逗号用来分隔两个值，所以 0,75 是 0 和 75 两个数。它可能通过编译，但结
    果是错的。请写小数点。
  wrong: |
    color.r = 0,75;
  right: |
    color.r = 0.75;

division-by-zero:
  en: |
    The result is infinite or no number at all, which shows as black or white
    pixels. Often the divisor is a division of whole numbers, such as 1 / 2, which
    is 0. Correct it, or keep it above zero with max(x, 0.0001).
  zh: |
    除数恒为零。
    结果会是无穷大或非数值，表现为黑色或白色的像素。除数常常是 1 / 2 这样的整数除
    法，结果为 0。请改正它，或用 max(x, 0.0001) 保证它大于零。
  unity: |
    floating point division by zero
  wrong: |
    color /= 1 / 2;
  right: |
    color /= 0.5;

duplicate:
  en: |
    Only one of the two could count, so neither is guessed at. Remove or rename
    one. In YAML, a wrong indentation can also put two keys side by side.
  zh: |
    同一个名字或键写了两次。
    两者只能有一个生效，程序不会替你猜。请删除或重命名其中一个。在 YAML 里，缩进写
    错也会让两个键落到同一层。

duplicate-case:
  en: |
    Each value can have only one case, and there can be only one default. Change
    the label, or join the two bodies.
  zh: |
    switch 里有重复的标签。
    每个值只能有一个 case，default 也只能有一个。请修改标签，或把两段代码合并。
  unity: |
    duplicate case

duplicate-guid:
  en: |
    An asset was copied outside Unity together with its .meta file, so references
    cannot tell the two apart, and the first is taken. Delete the copy's .meta
    file, and Unity makes a new one.
  zh: |
    两个资源的 GUID 相同。
    资源连同 .meta 文件在 Unity 之外被复制了，引用无法区分两者，只会取第一个。请删
    除副本的 .meta 文件，Unity 会重新生成。

duplicate-semantic:
  en: |
    Each member that a stage passes on needs a slot of its own. Macros such as
    SHADOW_COORDS(1) and UNITY_FOG_COORDS(1) take the TEXCOORD of that number too.
    Give each a free number.
  zh: |
    两个输出使用了同一个语义。
    一个阶段输出的每个成员都要占用独立的位置。SHADOW_COORDS(1)、
    UNITY_FOG_COORDS(1) 等宏也会占用对应编号的 TEXCOORD。请给每个成员一个未被占用
    的编号。
  unity: |
    overlapping output semantics
  wrong: |
    float2 uv : TEXCOORD0;
    float3 normal : TEXCOORD0;
  right: |
    float2 uv : TEXCOORD0;
    float3 normal : TEXCOORD1;

empty-model:
  en: |
    The file has no triangles, as with a file of animations, points or lines, or
    all its meshes are hidden. Export it again with its meshes visible.
  zh: |
    模型里没有可绘制的内容。
    文件里没有三角形（例如只有动画、点或线），或者所有网格都被隐藏了。请让网格可见
    后重新导出。

encoding:
  en: |
    It was saved in an older encoding, such as GBK or Windows-1252, or is damaged.
    Open it in your editor and save it as UTF-8.
  zh: |
    文本文件既不是 UTF-8，也不是 UTF-16。
    文件用了 GBK、Windows-1252 等旧编码，或者已损坏。请在编辑器里打开，另存为
    UTF-8。

endless-loop:
  en: |
    The draw was stopped, where a GPU would hang or be reset. See that the counter
    moves towards its bound, and that a step which comes from a property is not
    zero.
  zh: |
    着色器里的循环没有结束。
    绘制已被中止；在真正的 GPU 上这会导致卡死或驱动重置。请确认计数器在向终点靠
    近，来自属性的步长也不是零。
  wrong: |
    for (float t = 0; t < 1; t += _Step)
  right: |
    for (float t = 0; t < 1; t += max(_Step, 0.01))

error-directive:
  en: |
    The shader's author stops the compilation on purpose here, usually for a
    combination of keywords, a platform or a version that it cannot serve. Read
    the text and the #if above it. If you never build that variant, leave it out
    of check with --exclude-keyword.
  zh: |
    着色器里有一条 #error。
    着色器作者在这里有意中止编译，通常是因为不支持某种关键字组合、平台或版本。请阅
    读这段文字和它上面的 #if。如果你从不构建该变体，可用 --exclude-keyword 让
    check 跳过它。

excluded-platform:
  en: |
    No SubShader can run on this platform, so the material is pink there. The
    cause is only_renderers, exclude_renderers or require. Remove the pragma, or
    add a simpler SubShader or a Fallback.
  zh: |
    着色器排除了某个平台。
    没有任何 SubShader 能在这个平台上运行，材质在那里会显示为粉色。原因是
    only_renderers、exclude_renderers 或 require。请删掉该指令，或添加更简单的
    SubShader 或 Fallback。
  unity: |
    none of subshaders/fallbacks are suitable

exists:
  en: |
    The workbench was asked to write a file under a name that is taken.
    Choose another name, or agree to replace the file.
  zh: |
    已经有同名的文件，只有明确要求时才会替换它。
    工作台要写入的文件名已被占用。请换一个名字，或同意替换该文件。

fall-through:
  en: |
    Unlike C, HLSL does not let a case that has statements run on into the next.
    End it with break or return. Only an empty case may share the next one's code.
  zh: |
    switch 的一个 case 落入了下一个。
    与 C 不同，HLSL 不允许带有语句的 case 继续执行下一个 case。请用 break 或
    return 结束它。只有空的 case 才能与下一个共用代码。
  unity: |
    non-empty case statements must have break or return
  wrong: |
    switch (_Steps) {
        case 0: color.r = 0;
        case 1: color.g = 0; break;
    }
  right: |
    switch (_Steps) {
        case 0: color.r = 0; break;
        case 1: color.g = 0; break;
    }

file-access:
  en: |
    The message gives the system's reason. Check the path's spelling, which starts
    at the current folder, then your permissions and the free space on the disk.
  zh: |
    文件或文件夹无法读写。
    消息里有操作系统给出的原因。请检查路径的拼写（相对路径从当前文件夹算起），再检
    查权限和磁盘剩余空间。

folder-link:
  en: |
    A link can lead anywhere on your machine, so a search for inputs does not
    follow one that leaves the folder. If you trust it, name the link itself as a
    path.
  zh: |
    指向文件夹的链接没有被搜索。
    链接可能指向本机的任何位置，所以搜索输入文件时不会跟随通往文件夹之外的链接。如
    果你信任它，请把该链接本身作为路径给出。

frame-size:
  en: |
    All frames of a GIF or an APNG have the size of the first. Keep the size
    fixed, or write numbered pictures with a name such as frame%04d.png.
  zh: |
    动画各帧的大小不一致。
    GIF 或 APNG 的每一帧都必须与第一帧一样大。请保持大小不变，或用 frame%04d.png
    这样的文件名输出编号的图片。

gradient-in-loop:
  en: |
    tex2D picks its mip level by comparing neighbouring pixels, as do ddx and ddy.
    That fails once a neighbour has left the loop, so the compiler unrolls it,
    which is slow to compile and may fail. Sample with tex2Dlod, or with tex2Dgrad
    and derivatives from before the loop.
  zh: |
    在各像素退出时机不同的循环里求了导数。
    tex2D 靠比较相邻像素来选择 mip 层级，ddx 和 ddy 也一样。相邻像素一旦退出循环就
    无法比较，于是编译器只好展开循环，这会拖慢编译，还可能失败。请改用 tex2Dlod，
    或用 tex2Dgrad 并传入循环之前算好的导数。
  unity: |
    gradient instruction used in a loop with varying iteration
  wrong: |
    for (int n = 0; n < 8; n++) {
        if (color.a < 0.1) break;
        color *= tex2D(_MainTex, i.uv * n);
    }
  right: |
    for (int n = 0; n < 8; n++) {
        if (color.a < 0.1) break;
        color *= tex2Dlod(_MainTex, float4(i.uv * n, 0, 0));
    }

guessed-asset:
  en: |
    Unity's files refer to each other by the GUID in each asset's .meta file. This
    asset has none, so its name was used, and the guess may be wrong. Copy or
    commit the .meta files along with the assets.
  zh: |
    缺少 .meta 文件的资源是按名字猜出来的。
    Unity 的文件之间靠各资源 .meta 文件里的 GUID 互相引用。这个资源没有 .meta 文
    件，只能按名字匹配，结果可能不对。请把 .meta 文件与资源一起复制或提交。

ignored-initializer:
  en: |
    A global without the word static is a uniform, even if it is const. Its value
    comes from the material or a script, and is otherwise zero. Write static const
    for a constant, or make it a property.
  zh: |
    uniform 带有初始值，而 Unity 会忽略它。
    没有 static 的全局变量都是 uniform，即使写了 const 也一样。它的值来自材质或脚
    本，否则就是零。常量请写 static const，或者把它做成属性。
  wrong: |
    float kSpeed = 2;
    float moved() { return _Time.y * kSpeed; }
  right: |
    static const float kSpeed = 2;
    float moved() { return _Time.y * kSpeed; }

image-effect:
  en: |
    It has the render state of an image effect (ZTest Always, ZWrite Off and Cull
    Off), so the studio applies it to the camera's picture. Nothing is wrong. Pass
    --mesh to see it on an object, or --image to apply it to your own picture.
  zh: |
    着色器被当作屏幕后处理来显示。
    它带有后处理的渲染状态（ZTest Always、ZWrite Off、Cull Off），所以被应用到了相
    机画面上，这不是错误。用 --mesh 可以把它放到物体上看，用 --image 可以处理你自
    己的图片。

image-encoding:
  en: |
    The library that writes this format has refused the picture, and the message
    gives its reason. Try a smaller size, or another format such as .png.
  zh: |
    图片无法编码。
    负责写这种格式的库拒绝了这张图，原因见消息。请减小尺寸，或改用 .png 等其他格
    式。

include-name:
  en: |
    The name must follow on the same line, in straight double quotes. Curly quotes
    from a web page do not count.
  zh: |
    #include 缺少文件名。
    文件名必须写在同一行，并用英文双引号括起来。从网页复制来的弯引号不行。
  wrong: |
    #include UnityCG.cginc
  right: |
    #include "UnityCG.cginc"

include-refused:
  en: |
    Messages quote the lines of included files, so a shader may not include just
    any file on your machine. Give the file a shader's extension, such as .cginc
    or .hlsl, move it into the project, or name its folder with -I.
  zh: |
    被包含的文件是隐藏文件，或在项目之外。
    消息会引用被包含文件里的内容，所以着色器不能随意包含本机的文件。请给它换成
    .cginc、.hlsl 等着色器扩展名，或移入项目，或用 -I 指明它所在的文件夹。

input-kind:
  en: |
    The extension says what an input is: .shader, .mat, .prefab, .unity or .yaml.
    An include is checked through a shader that includes it. Give a model with
    --mesh, and a picture with --set or --image.
  zh: |
    这种文件不能绘制或检查。
    输入的种类由扩展名决定：.shader、.mat、.prefab、.unity 或 .yaml。包含文件要通
    过包含它的着色器来检查。模型请用 --mesh 给出，图片请用 --set 或 --image。

integer-overflow:
  en: |
    A number without a point is an int, which ends at 2147483647, so a larger one
    turns into another value. Add .0 to make it a float, or u to make it unsigned.
  zh: |
    整数超出了 int 的范围。
    不带小数点的数是 int，最大为 2147483647，再大就会变成别的值。加上 .0 可以让它
    成为浮点数，加上 u 可以让它成为无符号整数。
  wrong: |
    color /= 4294967295;
  right: |
    color /= 4294967295.0;

internal:
  en: |
    This is a bug in shadekiln, and not in your files. Please report it with the
    message, the output of shadekiln --version, and the smallest input that shows
    it.
  zh: |
    shadekiln 自身出了错。
    这是 shadekiln 的缺陷，与你的文件无关。请报告这个问题，并附上这条消息、
    shadekiln --version 的输出和能重现问题的最小输入。

jit:
  en: |
    The CPU device turns shaders into machine code and runs it, and LLVM or the
    system has refused. Try --no-cache, --instruction-set portable or --device
    vulkan. Some sandboxes forbid running generated code.
  zh: |
    无法为这个处理器编译着色器。
    CPU 设备要把着色器编译成机器码再运行，而 LLVM 或操作系统拒绝了。请试试
    --no-cache、--instruction-set portable 或 --device vulkan。有些沙箱禁止运行动
    态生成的代码。

lfs-pointer:
  en: |
    The repository keeps large files elsewhere, and your copy has only a few lines
    that stand for this one. Install Git LFS and run git lfs pull. In CI, turn on
    LFS in the checkout step.
  zh: |
    文件只是 Git LFS 指针，内容还没有下载。
    仓库把大文件存放在别处，你手里的只是几行占位文字。请安装 Git LFS 并运行 git
    lfs pull。在 CI 中，请在检出步骤里开启 LFS。

limit:
  en: |
    Limits keep a damaged file from using up all time or memory. The message names
    the one that was passed, and the manual's page on diagnostics lists them. Make
    the input smaller, and look for something that includes or repeats itself by
    mistake.
  zh: |
    输入超出了大小或深度的上限。
    设置上限是为了防止损坏的文件耗尽时间或内存。消息会指出超出了哪一项，手册的诊断
    一页列有全部上限。请缩小输入，并检查是否有内容误包含了自己或被不断重复。

line-directive:
  en: |
    It needs a line number, and may then have a file name in quotes. Generators
    write it; in your own code you can delete it.
  zh: |
    #line 写错了。
    它后面必须是行号，还可以再跟一个带引号的文件名。它通常由代码生成器写入，手写的
    代码里可以直接删掉。

link-refused:
  en: |
    A link could pass a private file off as a shader or a scene, whose lines
    messages would then quote. Replace the link with a copy, or give its target
    the same extension.
  zh: |
    链接指向了另一种类型的文件。
    链接可能把私密文件伪装成着色器或场景，使其内容出现在消息里。请用副本代替链接，
    或让目标文件使用相同的扩展名。

loop-variable:
  en: |
    In Unity's compiler, a variable that is declared in the head of a for stays
    alive after the loop, and takes the place of an earlier one of that name. Give
    the counter a name of its own.
  zh: |
    循环计数器遮住了循环之后还要用的变量。
    在 Unity 的编译器里，for 头部声明的变量在循环结束后仍然存在，并会取代之前的同
    名变量。请给计数器另起一个名字。
  unity: |
    loop control variable conflicts with a previous declaration in the outer scope
  wrong: |
    float n = 0.5;
    for (int n = 0; n < 4; n++) color.r += 0.1;
    color *= n;
  right: |
    float n = 0.5;
    for (int k = 0; k < 4; k++) color.r += 0.1;
    color *= n;

macro-arguments:
  en: |
    A macro needs exactly as many arguments as its #define has parameters, and a
    closing bracket. Count the commas.
  zh: |
    调用宏时的参数不对。
    宏的参数个数必须与 #define 中的完全一致，并且要有右括号。请数一数逗号。
  unity: |
    not enough actual parameters for macro
  wrong: |
    float2 at = TRANSFORM_TEX(i.uv);
  right: |
    float2 at = TRANSFORM_TEX(i.uv, _MainTex);

macro-definition:
  en: |
    A macro's parameters are plain names between commas, without types. If the
    bracket is meant to start the macro's value, put a space before it.
  zh: |
    #define 写错了。
    宏的参数只是用逗号分隔的名字，不带类型。如果这个括号是宏的值的开头，请在它前面
    加一个空格。
  wrong: |
    #define SQUARE(float x) ((x) * (x))
  right: |
    #define SQUARE(x) ((x) * (x))

macro-name:
  en: |
    After #define, #undef, #ifdef or #ifndef comes a name, which starts with a
    letter or an underscore and has no brackets around it.
  zh: |
    预处理指令缺少宏名。
    #define、#undef、#ifdef、#ifndef 后面必须跟一个名字，它以字母或下划线开头，外
    面不加括号。
  wrong: |
    #ifdef (FOG)
    #endif
  right: |
    #ifdef FOG
    #endif

macro-redefined:
  en: |
    The name is a macro already, perhaps from an include or from the compiler
    itself, and the later meaning wins from here on. Remove your #define, choose
    another name, or write #undef before it.
  zh: |
    宏被重新定义成了别的内容。
    这个名字已经是宏了，可能来自某个包含文件或编译器本身，从这里起以后一个定义为
    准。请删掉你的 #define、换个名字，或先写 #undef。
  unity: |
    macro redefinition
  wrong: |
    #define STEPS 4
    #define STEPS 8
  right: |
    #define STEPS 4
    #undef STEPS
    #define STEPS 8

merge-conflict:
  en: |
    A merge was left unfinished, so the file holds both versions between lines of
    <<<<<<<, ======= and >>>>>>>. Keep the right version, and delete those lines.
  zh: |
    文件里有 git 的冲突标记。
    合并还没有完成，文件里同时留着两个版本，夹在 <<<<<<<、======= 和 >>>>>>> 这几
    行之间。请保留正确的版本，并删掉这些标记行。

misplaced-jump:
  en: |
    Both work only within a loop, and break also within a switch. Check the
    braces. To leave a function, write return; to drop a pixel, write discard.
  zh: |
    break 或 continue 不在循环里。
    它们只能用在循环里，break 还可以用在 switch 里。请检查花括号。要退出函数请写
    return，要丢弃像素请写 discard。
  unity: |
    break must be inside loop
  wrong: |
    if (color.a < 0.5) break;
  right: |
    if (color.a < 0.5) discard;

misplaced-label:
  en: |
    A case or a default must stand directly within the braces of a switch. Usually
    a brace before it is missing, or is one too many.
  zh: |
    case 标签不在 switch 里。
    case 和 default 必须直接写在 switch 的花括号里。通常是它前面少了或多了一个花括
    号。

misplaced-tag:
  en: |
    The Queue tag says when a whole object is drawn, so Unity reads it only among
    the tags of the SubShader. Within a Pass it does nothing, and the drawing
    order is wrong. Move it up.
  zh: |
    SubShader 的标签写在了 Pass 里，因此被忽略。
    Queue 标签决定整个物体何时绘制，所以 Unity 只在 SubShader 的标签里读取它。写在
    Pass 里不起作用，绘制顺序就会出错。请把它移到外层。
  wrong: |
    SubShader {
        Pass {
            Tags { "Queue" = "Transparent" }
  right: |
    SubShader {
        Tags { "Queue" = "Transparent" }
        Pass {

missing-asset:
  en: |
    No .meta file in the project has the GUID that is asked for. The asset was
    deleted, was copied without its .meta file, or is in a package that has not
    been downloaded. Restore it, assign another in Unity, or name the right
    project with --project.
  zh: |
    Unity 文件引用的资源不存在。
    项目里没有哪个 .meta 文件带有所需的 GUID。资源可能被删除了、复制时漏了 .meta
    文件，或者位于尚未下载的包里。请恢复它、在 Unity 中另行指定，或用 --project 指
    明正确的项目。

missing-attribute:
  en: |
    Geometry, hull and domain functions need attributes in square brackets before
    them, such as the most vertices that they emit. Add the one that the message
    names.
  zh: |
    着色器函数缺少该阶段必需的特性。
    几何、外壳和域着色器函数前面需要写方括号里的特性，例如最多输出多少个顶点。请补
    上消息指出的那一个。
  wrong: |
    void geom(triangle v2g corners[3], inout TriangleStream<g2f> stream)
  right: |
    [maxvertexcount(3)]
    void geom(triangle v2g corners[3], inout TriangleStream<g2f> stream)

missing-file:
  en: |
    Nothing is at this path. A path in a scene file or a settings file starts at
    that file's folder, and one on the command line at the current folder. Correct
    the path, and write it with /.
  zh: |
    文件不存在。
    这个路径上没有文件。场景文件或设置文件里的路径从该文件所在的文件夹算起，命令行
    上的路径从当前文件夹算起。请改正路径，并用 / 分隔。

missing-include:
  en: |
    It is looked for beside the including file, in the project, in the -I folders
    and among the built-in includes. Check the spelling, and copy it along with
    the shader. One under Packages/com.unity.render-pipelines belongs to URP or
    HDRP, and not to the Built-in pipeline.
  zh: |
    找不到要包含的文件。
    程序会在当前文件旁边、项目里、-I 指定的文件夹和内置包含文件中查找。请检查拼
    写，并把它与着色器一起复制。Packages/com.unity.render-pipelines 下的文件属于
    URP 或 HDRP，不属于内置管线。
  unity: |
    Couldn't open include file
    failed to open source file
  wrong: |
    #include "UnityCG.cg"
  right: |
    #include "UnityCG.cginc"

missing-key:
  en: |
    Add the key that the message names. If it seems to be there, check its
    spelling, and that it is indented as far as its neighbours.
  zh: |
    场景文件缺少必需的键。
    请补上消息指出的键。如果看起来已经写了，请检查拼写，以及它的缩进是否与相邻的键
    一致。

missing-library:
  en: |
    glTF and DAE models are read by lib/shadekiln/assimp-helper, which needs the
    Assimp library. Install both, or export the model as FBX or OBJ, which need
    neither.
  zh: |
    读取这种模型所需的程序没有安装。
    glTF 和 DAE 模型由 lib/shadekiln/assimp-helper 读取，它还需要 Assimp 库。请安
    装这两者，或把模型导出为不需要它们的 FBX 或 OBJ。

missing-position:
  en: |
    The GPU must be told where each vertex lies on the screen. Give one output the
    semantic SV_POSITION, and fill it with UnityObjectToClipPos(v.vertex).
  zh: |
    这个阶段没有输出 SV_POSITION。
    GPU 必须知道每个顶点在屏幕上的位置。请给一个输出加上 SV_POSITION 语义，并用
    UnityObjectToClipPos(v.vertex) 给它赋值。
  wrong: |
    struct v2f { float4 pos : TEXCOORD0; };
  right: |
    struct v2f { float4 pos : SV_POSITION; };

missing-return:
  en: |
    Every way through a function must end in a return with a value, also where no
    if applies. Add one at the end, or make the function void.
  zh: |
    函数可能没有返回值就结束了。
    函数的每条执行路径都必须以带值的 return 结束，包括所有 if 都不成立的情况。请在
    末尾补一个 return，或把函数改成 void。
  unity: |
    Not all control paths return a value
    function must return a value
  wrong: |
    float band(float x) { if (x > 0.5) return 1; }
  right: |
    float band(float x) { if (x > 0.5) return 1; return 0; }

missing-semantic:
  en: |
    Each value that enters or leaves a stage needs a semantic: a colon and a word
    that says what it is for. Use TEXCOORD0, TEXCOORD1 and so on for your own
    data, and SV_Target for the fragment function's result.
  zh: |
    输入或输出缺少语义。
    进出一个阶段的每个值都需要语义，也就是冒号加上说明用途的词。自己的数据用
    TEXCOORD0、TEXCOORD1 等，片元函数的返回值用 SV_Target。
  unity: |
    function return value missing semantics
    input parameter missing semantics
  wrong: |
    fixed4 frag(v2f i)
  right: |
    fixed4 frag(v2f i) : SV_Target

missing-stream:
  en: |
    A geometry function returns nothing, and appends its vertices to a stream. Add
    a parameter of the type TriangleStream, LineStream or PointStream, marked
    inout.
  zh: |
    几何着色器缺少输出流。
    几何着色器函数没有返回值，而是把顶点追加到一个流里。请添加一个
    TriangleStream、LineStream 或 PointStream 类型的 inout 参数。
  wrong: |
    void geom(triangle v2g corners[3])
  right: |
    void geom(triangle v2g corners[3], inout TriangleStream<g2f> stream)

never-set:
  en: |
    A variable that is declared outside the functions gets its value from the
    property of exactly that name, or from a script. Otherwise it is zero. Add the
    property, or correct the spelling. If a script sets it, allow this code.
  zh: |
    读取了一个 uniform，却没有谁给它赋值。
    在函数之外声明的变量，其值来自名字完全相同的属性或脚本，否则就是零。请添加该属
    性或改正拼写。如果确实由脚本赋值，可以用 allow 忽略这个代码。
  wrong: |
    Properties { }
    ...
    float _Power;
  right: |
    Properties { _Power ("Power", Float) = 2 }
    ...
    float _Power;

no-alpha:
  en: |
    --transparent needs a format with an alpha channel; in others the background
    turns black. Write a .png or an .exr.
  zh: |
    这种输出格式不保存透明度。
    --transparent 需要带 alpha 通道的格式，否则背景会变成黑色。请输出 .png 或
    .exr。

no-camera:
  en: |
    The picture comes from an enabled camera that has no target texture, and the
    scene has none. Add or enable one, or choose one with --camera.
  zh: |
    没有相机绘制画面。
    画面来自已启用且没有目标纹理的相机，而场景里没有这样的相机。请添加或启用一个，
    或用 --camera 指定。

no-forward-pass:
  en: |
    A pass's LightMode tag says when it is drawn. Here each is misspelt, belongs
    to URP or HDRP, or serves another purpose, so the object is invisible. Use
    ForwardBase for a lit pass, and no LightMode for an unlit one.
  zh: |
    着色器里没有前向渲染相机会绘制的 Pass。
    Pass 的 LightMode 标签决定它何时被绘制。这里的标签要么拼错了，要么属于 URP 或
    HDRP，要么另有用途，所以物体看不见。受光照的 Pass 请用 ForwardBase，不受光照的
    不必写 LightMode。
  wrong: |
    Tags { "LightMode" = "UniversalForward" }
  right: |
    Tags { "LightMode" = "ForwardBase" }

no-frames:
  en: |
    No frame was drawn before the file was to be written. Mend any earlier error,
    and ask for at least one with --frames.
  zh: |
    动画里一帧也没有。
    写文件之前没有画出任何一帧。请先解决之前的错误，并用 --frames 指定至少一帧。

no-inputs:
  en: |
    A run that looks at nothing must not pass. Check the path and --suffix. As in
    Unity, folders whose names start with a dot or end in ~ are passed over.
  zh: |
    文件夹里没有可检查或测试的内容。
    什么都没检查的运行不应算作通过。请检查路径和 --suffix。与 Unity 一样，名字以点
    开头或以 ~ 结尾的文件夹会被跳过。

no-light-mode:
  en: |
    Unity sets _LightColor0, _WorldSpaceLightPos0 and the like only for the passes
    of its lighting. Any other gets what was left over, so its light is black or
    flickers. Add the tag within the Pass.
  zh: |
    Pass 读取了光照变量，却没有 LightMode。
    Unity 只为参与光照的 Pass 设置 _LightColor0、_WorldSpaceLightPos0 等变量。其他
    Pass 得到的是残留的值，所以光照会变黑或闪烁。请在 Pass 里加上这个标签。
  wrong: |
    Pass {
        CGPROGRAM
  right: |
    Pass {
        Tags { "LightMode" = "ForwardBase" }
        CGPROGRAM

no-materials:
  en: |
    render makes a thumbnail of each .mat file in a folder or a package, and found
    none. Check the path. To see a shader, name its file.
  zh: |
    文件夹里没有材质。
    render 会为文件夹或包里的每个 .mat 文件生成缩略图，但一个也没找到。请检查路
    径。要查看着色器，请直接给出它的文件名。

no-mesh:
  en: |
    A material only says how a surface looks, so nothing is drawn. Give the object
    a mesh.
  zh: |
    物体有材质，却没有网格。
    材质只决定表面的样子，没有网格就画不出任何东西。请给物体指定网格。
  wrong: |
    objects: [{material: gold}]
  right: |
    objects: [{mesh: sphere, material: gold}]

no-overload:
  en: |
    The function exists, but the number or the types of the arguments do not fit.
    Compare them with its declaration.
  zh: |
    函数没有接受这些参数的重载。
    函数存在，但参数的个数或类型不匹配，请对照它的声明。
  unity: |
    no matching 2 parameter function
    no matching 2 parameter intrinsic function
  wrong: |
    color = lerp(color, _Color);
  right: |
    color = lerp(color, _Color, 0.5);

no-pass:
  en: |
    --subshader and --pass count from 0, and --pass also takes a pass's Name or
    LightMode. Run expand without them to see which there are.
  zh: |
    没有 Pass 符合这些选项。
    --subshader 和 --pass 从 0 开始计数，--pass 也接受 Pass 的 Name 或 LightMode。
    不带它们运行 expand，可以看到有哪些 Pass。

no-shadow-caster:
  en: |
    That pass draws the object into shadow maps and into the depth texture.
    Without it the object casts no shadow, and shadows from behind show through
    it. The simplest cure is a Fallback that has one, after the last SubShader.
  zh: |
    着色器没有 ShadowCaster Pass。
    这个 Pass 负责把物体画进阴影贴图和深度纹理。没有它，物体不会投射阴影，它后面的
    阴影还会透过来。最简单的办法是在最后一个 SubShader 之后加一个带有该 Pass 的
    Fallback。
  wrong: |
    Fallback Off
  right: |
    Fallback "VertexLit"

no-stereo:
  en: |
    Both eyes are drawn in one call, and the vertex function must say which eye
    each vertex is for. Put UNITY_VERTEX_INPUT_INSTANCE_ID in its input struct and
    UNITY_VERTEX_OUTPUT_STEREO in its output struct, and start it with the two
    macros below.
  zh: |
    在单通道实例化的 VR 中，这个 Pass 只画在一只眼里。
    两只眼在同一次绘制中完成，顶点函数必须说明每个顶点属于哪只眼。请在输入结构体里
    加 UNITY_VERTEX_INPUT_INSTANCE_ID，在输出结构体里加
    UNITY_VERTEX_OUTPUT_STEREO，并在函数开头调用下面两个宏。
  wrong: |
    v2f o;
  right: |
    v2f o;
    UNITY_SETUP_INSTANCE_ID(v);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(o);

no-subshader:
  en: |
    Passes and programs belong within a SubShader block. Add one, or look for a
    brace that closes the Shader too early.
  zh: |
    着色器里没有 SubShader。
    Pass 和程序必须写在 SubShader 块里。请添加一个，或检查是否有花括号提前结束了
    Shader。
  wrong: |
    Shader "Plain" { }
  right: |
    Shader "Plain" { SubShader { Pass { } } }

no-viewer:
  en: |
    The workbench is a web page, which the program looks for in share/shadekiln/workbench beside its bin folder.
    CMake builds it only if Node and the packages of web/ are there. scripts/build installs both.
    Without the page, write a picture with render.
  zh: |
    找不到工作台的页面。
    工作台是一个网页，程序会在 bin 文件夹旁的 share/shadekiln/workbench 中查找它。只有装好 Node 和 web/ 所需的软件包，
    CMake 才会构建它；scripts/build 会安装这两者。没有这个页面时，可以用 render 输出图片。

no-vulkan:
  en: |
    --device vulkan needs the Vulkan loader and a driver, either your GPU's or
    Mesa's software one. Install them, or leave the option out: the CPU device
    needs neither. The npm package has no Vulkan device.
  zh: |
    Vulkan 不可用。
    --device vulkan 需要 Vulkan 加载器和驱动（显卡驱动或 Mesa 的软件驱动均可）。请
    安装它们，或去掉该选项，CPU 设备不需要这些。npm 包没有 Vulkan 设备。

not-a-normal-map:
  en: |
    UnpackNormal expects a texture that was imported as a normal map, so the bumps
    look wrong. In Unity, set its Texture Type to Normal map. In a scene file,
    give it the type normal.
  zh: |
    把颜色纹理当作法线贴图使用了。
    UnpackNormal 要求纹理按法线贴图导入，否则凹凸效果不对。在 Unity 中请把它的
    Texture Type 设为 Normal map；在场景文件里请把 type 设为 normal。
  unity: |
    This texture is not marked as a normal map
  wrong: |
    bumps: {file: bumps.png}
  right: |
    bumps: {file: bumps.png, type: normal}

not-assignable:
  en: |
    Only a variable, or a part of one, can change. A constant, the result of a
    call or a sum, and a swizzle that repeats a letter cannot. Copy the value into
    a local and change that. In a condition, you may have meant ==.
  zh: |
    赋值号左边的东西不能被赋值。
    只有变量或变量的一部分可以修改。常量、函数调用或运算的结果、带重复字母的分量选
    择都不行。请先复制到局部变量再修改。如果是在条件里，你想写的可能是 ==。
  unity: |
    l-value specifies const object
  wrong: |
    const float glow = 1;
    glow *= 2;
  right: |
    float glow = 1;
    glow *= 2;

not-constant:
  en: |
    An array's size, a case label and the like must be known while the shader is
    compiled. A uniform is known only later. Use a number, a #define or a static
    const.
  zh: |
    这里必须是常量表达式。
    数组长度、case 标签等必须在编译时就能确定，而 uniform 的值要到运行时才知道。请
    使用数字、#define 或 static const。
  unity: |
    array dimensions must be literal scalar expressions
  wrong: |
    int kCount = 4;
    float _Weights[kCount];
  right: |
    static const int kCount = 4;
    float _Weights[kCount];

opaque-queue:
  en: |
    Opaque objects are drawn first, and then the sky fills whatever has no depth.
    This pass writes none, so the sky and the objects behind it are drawn over it.
    Put the SubShader in the Transparent queue, which comes after them.
  zh: |
    开启混合的 Pass 位于不透明队列，会先于天空绘制。
    不透明物体最先绘制，随后天空会填满所有没有深度的地方。这个 Pass 不写深度，所以
    会被天空和它后面的物体盖住。请把 SubShader 放进排在它们之后的 Transparent 队
    列。
  wrong: |
    Blend SrcAlpha OneMinusSrcAlpha
    ZWrite Off
  right: |
    Tags { "Queue" = "Transparent" }
    Blend SrcAlpha OneMinusSrcAlpha
    ZWrite Off

out-of-memory:
  en: |
    Large pictures and textures need the most. Lower --size, --msaa or --threads,
    use smaller textures, or give the container more memory.
  zh: |
    内存不足。
    大尺寸的画面和纹理最占内存。请减小 --size、--msaa 或 --threads，换用更小的纹
    理，或给容器分配更多内存。

out-of-range:
  en: |
    The message gives the range that is allowed. Indices count from 0, so the last
    of three elements has the index 2.
  zh: |
    数值或下标超出了范围。
    允许的范围见消息。下标从 0 开始，所以三个元素中最后一个的下标是 2。
  unity: |
    array index out of bounds
  wrong: |
    float steps[3] = {0, 0.5, 1};
    color *= steps[3];
  right: |
    float steps[3] = {0, 0.5, 1};
    color *= steps[2];

out-of-scope:
  en: |
    shadekiln runs Unity's Built-in pipeline, and not URP, HDRP or Shader Graph.
    If the project's shaders are written for the Built-in pipeline all the same,
    pass --pipeline built-in.
  zh: |
    输入是为可编程渲染管线准备的。
    shadekiln 只运行 Unity 的内置管线，不支持 URP、HDRP 和 Shader Graph。如果项目
    里的着色器其实是为内置管线写的，请加上 --pipeline built-in。

outside-picture:
  en: |
    Pixel 0,0 is the top left, and the last one is 1 less than the size. Choose
    another, or pass the --size at which you saw it.
  zh: |
    像素不在画面之内。
    像素 0,0 在左上角，最大坐标比尺寸小 1。请另选一个像素，或用 --size 给出你看到
    它时的画面尺寸。

outside-project:
  en: |
    A project may come from a stranger, so its links and references may not reach
    your other files. If you trust it, name the folder with -I to read from there,
    or give the real place in place of the link to write there.
  zh: |
    路径通往项目之外，或指向隐藏文件。
    项目可能来自陌生人，所以它的链接和引用不能触及你的其他文件。如果你信任它：要读
    取，请用 -I 指明那个文件夹；要写入，请直接给出真实位置而不是链接。

overwrites-input:
  en: |
    The output has the path of a texture or another input, which would be lost.
    Choose another name.
  zh: |
    输出会覆盖本次运行读取过的文件。
    输出路径与某个纹理或其他输入文件相同，写入会毁掉它。请换一个文件名。

own-initializer:
  en: |
    From its declaration on, the name means the new variable, which has no value
    yet, and not an outer one of that name. Give the new variable another name.
  zh: |
    局部变量在自己的初始值里被读取了。
    从声明处起，这个名字指的就是还没有值的新变量，而不是外层的同名变量。请给新变量
    换个名字。
  unity: |
    used without having been completely initialized
  wrong: |
    float4 _Color = _Color * 2;
  right: |
    float4 bright = _Color * 2;

pairs-only:
  en: |
    Each keyword can double the variants of a pass. Past --max-variants, check
    compiles each keyword alone, every two together, and what your materials use,
    so a fault that needs three can escape. Its summary counts such passes. Raise
    --max-variants, or leave out keywords that you never build with
    --exclude-keyword.
  zh: |
    Pass 的变体太多，只覆盖了关键字的两两组合。
    每个关键字都可能让变体数量翻倍。超过 --max-variants 时，check 只编译单个关键
    字、任意两个的组合以及材质用到的组合，因此需要三个关键字才触发的错误可能漏掉。
    摘要里会给出这类 Pass 的数量。可以调大 --max-variants，或用 --exclude-keyword
    排除从不构建的关键字。

parent-cycle:
  en: |
    Following the parents from this object leads back to it, so it has no place in
    the world. Remove or change one of those parent keys.
  zh: |
    物体成了自己的祖先。
    从这个物体沿着父物体往上找又会回到它自己，位置因此无法确定。请删除或修改其中一
    个 parent 键。

partly-written:
  en: |
    What is not written is zero here, but can be anything on a GPU. Write every
    component of every member, or clear the whole struct first.
  zh: |
    输出的一部分从未被赋值。
    没有赋值的部分在这里是零，在 GPU 上则可能是任意值。请给每个成员的每个分量赋
    值，或先把整个结构体清零。
  unity: |
    Output value is not completely initialized
  wrong: |
    v2f o;
  right: |
    v2f o = (v2f)0;

pasted-text:
  en: |
    Copying from a page or a chat can bring along line numbers, or the lines of
    three backticks around the code. Delete them, or copy again with the page's
    own copy button.
  zh: |
    代码里混入了网页上的行号或 Markdown 围栏。
    从网页或聊天记录复制时，可能连行号或代码前后由三个反引号组成的行一起带上。请删
    掉它们，或用页面上的复制按钮重新复制。
  wrong: |
    1 Shader "Plain" {
    2     SubShader {
  right: |
    Shader "Plain" {
        SubShader {

pragma:
  en: |
    A program within a Pass needs #pragma vertex and #pragma fragment, each with a
    function's name. A surface shader has #pragma surface instead, and stands in
    the SubShader, outside any Pass.
  zh: |
    #pragma 写错了，或位置不对。
    Pass 里的程序需要 #pragma vertex 和 #pragma fragment，各自后跟函数名。表面着色
    器则使用 #pragma surface，并且要直接写在 SubShader 里，不能放进 Pass。
  unity: |
    Both vertex and fragment programs must be present
  wrong: |
    #pragma vertex vert
  right: |
    #pragma vertex vert
    #pragma fragment frag

prefab-cycle:
  en: |
    It holds an instance of itself, directly or through other prefabs, which
    usually comes from a merge. Restore one of them, or remove that instance.
  zh: |
    预制体包含了它自己。
    它直接或通过其他预制体包含了自己的实例，通常是合并造成的。请恢复其中一个文件，
    或删除那个实例。

ramp-repeats:
  en: |
    With Repeat, the ramp's last texel is blended with its first, so fully lit
    places get dark specks. In Unity, set the texture's Wrap Mode to Clamp. On the
    command line, pass --set _Ramp.wrap=clamp with your property's name.
  zh: |
    渐变纹理的平铺模式是 Repeat。
    在 Repeat 模式下，渐变的最后一个纹素会与第一个混合，最亮的地方就会出现黑点。在
    Unity 中请把纹理的 Wrap Mode 设为 Clamp；在命令行上请加 --set
    _Ramp.wrap=clamp（换成你的属性名）。
  wrong: |
    ramp: {file: ramp.png}
  right: |
    ramp: {file: ramp.png, wrap: clamp}

recursion:
  en: |
    A shader has no call stack, so no function may call itself, directly or
    through others. Write a loop.
  zh: |
    函数调用了自己。
    着色器没有调用栈，函数不能直接或间接地调用自己。请改写成循环。
  unity: |
    recursive functions not allowed
  wrong: |
    float halve(float x, int n) { return n == 0 ? x : halve(x / 2, n - 1); }
  right: |
    float halve(float x, int n) { for (; n > 0; n--) x /= 2; return x; }

redefinition:
  en: |
    The other definition may be out of sight: Lighting.cginc declares _LightColor0
    and _SpecColor, and a surface shader declares _MainTex_ST for uv_MainTex.
    Remove yours, or rename it. An include of your own may also need an #ifndef
    guard.
  zh: |
    同一个名字定义了两次。
    另一个定义可能不在眼前：Lighting.cginc 声明了 _LightColor0 和 _SpecColor，表面
    着色器会为 uv_MainTex 声明 _MainTex_ST。请删除或重命名你的定义。自己的包含文件
    也可能需要用 #ifndef 防止重复包含。
  unity: |
    redefinition of
  wrong: |
    #include "Lighting.cginc"
    fixed4 _LightColor0;
  right: |
    #include "Lighting.cginc"

reserved-word:
  en: |
    Words such as point, line, triangle, linear, matrix and vector mean something
    to the compiler, which then reports a puzzling syntax error. Choose another
    name.
  zh: |
    把 HLSL 的保留字用作了名字。
    point、line、triangle、linear、matrix、vector 等词对编译器有特殊含义，用作名字
    会引起难懂的语法错误。请换个名字。
  unity: |
    syntax error: unexpected token
  wrong: |
    float2 point = i.uv;
  right: |
    float2 spot = i.uv;

sample-textures:
  en: |
    A shader without a material has no textures, so the studio lends it samples,
    chosen by each slot's name. Nothing is wrong. Give your own with --set
    _MainTex=FILE, or see Unity's defaults with --stage empty.
  zh: |
    着色器的空纹理槽填入了示例纹理。
    没有材质的着色器也就没有纹理，所以摄影棚场景按槽的名字填入了示例纹理，这不是错
    误。用 --set _MainTex=文件 可以换成自己的，用 --stage empty 可以看到 Unity 的
    默认值。

script-compile:
  en: |
    A name is unknown, or the types do not fit, in a statement that was reached or
    checked. Mend the line that is named. If Unity compiles it, see that the
    scripts which it needs are in the project too.
  zh: |
    C# 脚本违反了语言规则。
    被执行或被检查的语句里有未知的名字，或类型不匹配。请修改消息指出的那一行。如果
    它在 Unity 里能编译，请确认它依赖的脚本也在项目中。

script-exception:
  en: |
    That callback ended there, and the rest went on. The usual cause is a field
    that was never assigned. Mend the first message first, since a Start that ends
    early leaves more fields null. --no-scripts draws without scripts.
  zh: |
    C# 脚本抛出了未被捕获的异常。
    那个回调就此中止，其余部分照常运行。常见原因是某个字段没有赋值。请先解决第一条
    消息，因为 Start 提前结束会留下更多空字段。用 --no-scripts 可以不运行脚本。
  unity: |
    NullReferenceException
    UnassignedReferenceException

script-limit:
  en: |
    Look for a loop that never ends, a method or a property that calls itself, or
    a list that grows in every frame. The manual's page on scripts lists the
    limits.
  zh: |
    C# 脚本超出了时间、深度或内存的上限。
    请检查是否有不会结束的循环、调用自身的方法或属性，或每帧都在增长的列表。手册的
    脚本一页列有各项上限。

script-log:
  en: |
    The script called Debug.Log or one of its kin, as it would for Unity's
    console. Remove the call if you do not want the text.
  zh: |
    这是 C# 脚本打印的内容。
    脚本调用了 Debug.Log 之类的方法，这些文字在 Unity 里会出现在控制台中。不需要的
    话，删掉那次调用即可。

script-syntax:
  en: |
    Look at the place that is named and just before it, for a missing semicolon,
    bracket or quote.
  zh: |
    C# 脚本不符合语法。
    请查看消息指出的位置及其前面，看是否少了分号、括号或引号。

scripts:
  en: |
    They were turned off with --no-scripts, or are not the project's own C#
    source, or are no component that can play. The picture lacks whatever they
    would change. Add their source, or set those values with --set or a scene
    file.
  zh: |
    场景里有些脚本没有运行。
    它们被 --no-scripts 关闭了，或者不是项目自己的 C# 源码，或者不是可以运行的组
    件。它们本该带来的变化不会出现在画面里。请补上源码，或用 --set、场景文件直接设
    置那些值。

shader-cycle:
  en: |
    A shader cannot borrow from itself, directly or through others. This often
    happens when a copy keeps the name of the shader that it falls back to. Rename
    it, or name another one.
  zh: |
    Fallback 或 UsePass 又绕回了这个着色器。
    着色器不能直接或间接地借用自己。常见原因是复制出来的着色器与它的 Fallback 同
    名。请给它改名，或改用别的着色器。

shadows-not-received:
  en: |
    The shadow macros do nothing unless Unity can turn on its keywords for
    shadows. Add multi_compile_fwdbase to the base pass, and
    multi_compile_fwdadd_fullshadows to the additive one.
  zh: |
    Pass 用了阴影宏，却没有带阴影的变体。
    只有 Unity 能开启阴影关键字时，阴影宏才起作用。请在 Base Pass 里加
    multi_compile_fwdbase，在 Add Pass 里加 multi_compile_fwdadd_fullshadows。
  wrong: |
    #pragma fragment frag
  right: |
    #pragma fragment frag
    #pragma multi_compile_fwdbase

skybox-repeats:
  en: |
    Each face's edge is blended with its own far edge, which draws lines along the
    seams. Set the Wrap Mode of all six textures to Clamp; in a scene file, write
    wrap: clamp.
  zh: |
    天空盒某个面的平铺模式是 Repeat。
    每个面的边缘会与它自己的对边混合，接缝处因此出现线条。请把六张纹理的 Wrap Mode
    都设为 Clamp；在场景文件里写 wrap: clamp。

stage-mismatch:
  en: |
    Stages are joined by their semantics. An input has no output with its
    semantic, or one of another type, which some platforms forgive and others do
    not. Use one struct for the vertex function's result and the fragment
    function's parameter.
  zh: |
    某个阶段读取了上一阶段没有写出的内容。
    各阶段靠语义衔接。某个输入找不到语义相同的输出，或者两者类型不同；有的平台能容
    忍，有的不能。请让顶点函数的返回值和片元函数的参数使用同一个结构体。
  unity: |
    mismatching vertex shader output
  wrong: |
    struct v2f { float4 pos : SV_POSITION; float2 uv : TEXCOORD0; };
    fixed4 frag(float4 uv : TEXCOORD0) : SV_Target
  right: |
    struct v2f { float4 pos : SV_POSITION; float2 uv : TEXCOORD0; };
    fixed4 frag(v2f i) : SV_Target

stray-character:
  en: |
    It usually comes from a web page or an input method: a full-width semicolon or
    bracket, a curly quote, or an invisible space. Delete it, and type it again
    with an English keyboard layout. Comments and labels may hold any character.
  zh: |
    代码里有不属于这门语言的字符。
    它通常来自网页或输入法，例如全角分号、全角括号、弯引号或看不见的空格。请删掉
    它，切换到英文输入后重新键入。注释和显示名称里可以使用任何字符。
  unity: |
    syntax error: unexpected token
  wrong: |
    color.a = 1；
  right: |
    color.a = 1;

surface-input:
  en: |
    Unity fills the members of Input by their names, such as uv_MainTex, viewDir
    and worldPos, so each must be spelt exactly. If the function writes o.Normal
    and reads worldNormal or worldRefl, the struct also needs INTERNAL_DATA.
  zh: |
    表面函数的输入结构体有缺漏。
    Unity 按名字填写 Input 的成员，例如 uv_MainTex、viewDir、worldPos，所以拼写必
    须完全一致。如果函数写了 o.Normal，又读取 worldNormal 或 worldRefl，结构体里还
    需要 INTERNAL_DATA。
  unity: |
    Surface shader Input structure needs INTERNAL_DATA
  wrong: |
    struct Input { float3 worldRefl; };
  right: |
    struct Input { float3 worldRefl; INTERNAL_DATA };

surface-output:
  en: |
    The code that Unity generates uses members such as Albedo, Normal, Emission
    and Alpha by name, even if you do not. Add the one that is named to your
    struct, or use SurfaceOutput.
  zh: |
    表面函数的输出结构体缺少成员。
    即使你用不到，Unity 生成的代码也会按名字使用 Albedo、Normal、Emission、Alpha
    等成员。请把消息指出的成员加进你的结构体，或直接使用 SurfaceOutput。

surface-signature:
  en: |
    Unity calls the functions that #pragma surface names with fixed parameters.
    The lighting model also decides the output: Lambert and BlinnPhong go with
    SurfaceOutput, and Standard with SurfaceOutputStandard.
  zh: |
    表面着色器的某个函数参数不对。
    Unity 用固定的参数调用 #pragma surface 里指定的函数。光照模型还决定输出类型：
    Lambert 和 BlinnPhong 对应 SurfaceOutput，Standard 对应
    SurfaceOutputStandard。
  wrong: |
    #pragma surface surf Standard
    void surf(Input IN, inout SurfaceOutput o)
  right: |
    #pragma surface surf Standard
    void surf(Input IN, inout SurfaceOutputStandard o)

surface-vertex:
  en: |
    The generated passes read the normal, the tangent and the lightmap's
    coordinates from the struct that your vertex function takes. Use appdata_full,
    which has them all, or add the member that is named.
  zh: |
    表面着色器的顶点函数输入缺少成员。
    生成的 Pass 会从顶点函数的输入结构体里读取法线、切线和光照贴图坐标。请使用包含
    全部成员的 appdata_full，或补上消息指出的成员。
  unity: |
    invalid subscript 'texcoord1'
  wrong: |
    void vert(inout appdata_base v)
  right: |
    void vert(inout appdata_full v)

syntax:
  en: |
    The message shows where reading could not go on, and the slip is often just
    before that: a missing semicolon, bracket or quote. In HLSL a struct ends with
    a semicolon, while the lines of Properties have none. In YAML, indent with
    spaces. Mend the first error, and try again.
  zh: |
    文本不符合语法。
    消息指出的是读不下去的位置，错误往往就在它前面，例如少了分号、括号或引号。HLSL
    的结构体要以分号结尾，而 Properties 里的各行不加分号。YAML 要用空格缩进。请先
    改第一个错误再重试。
  unity: |
    syntax error: unexpected token
    Parse error: syntax error, unexpected
  wrong: |
    struct Ray { float3 start; }
    float4 _Glow;
  right: |
    struct Ray { float3 start; };
    float4 _Glow;

system:
  en: |
    The message is the system's own. Common causes are a full disk, a closed pipe,
    and a limit on threads, for which a lower --threads helps.
  zh: |
    操作系统或某个库出了错。
    消息内容来自操作系统。常见原因有磁盘已满、管道被关闭，以及线程数受限；最后一种
    可以调小 --threads。

target-too-low:
  en: |
    Without the pragma, a shader promises to run on very old devices, and may use
    only what they have. Raise the target to the one that the message names.
    Devices below it then need another SubShader or a Fallback.
  zh: |
    代码用到了当前 #pragma target 不具备的功能。
    不写这条指令时，着色器默认要能在很旧的设备上运行，只能使用它们具备的功能。请把
    target 提高到消息指出的级别。达不到该级别的设备需要另一个 SubShader 或
    Fallback。
  unity: |
    cannot map expression to ps_4_0 instruction set
  wrong: |
    #pragma target 3.0
    ...
    float4 reds = _Heights.Gather(sampler_Heights, i.uv);
  right: |
    #pragma target 4.5
    ...
    float4 reds = _Heights.Gather(sampler_Heights, i.uv);

test-failed:
  en: |
    Open index.html in the report's folder, which shows the reference, the result
    and their difference. If the change is meant, or the input is new, run test
    with --update and commit the references. If the input has errors, mend those
    first.
  zh: |
    图片与参考图不同，或没能画出来。
    请打开报告文件夹里的 index.html，那里有参考图、结果和两者的差异。如果变化符合
    预期，或者这是新加的输入，请加上 --update 运行 test 并提交参考图。如果输入有错
    误，请先改正。

texture-format:
  en: |
    The faces of a cube, or the layers of an array, must all be ordinary pictures,
    or all be HDR ones such as .exr. Export them alike.
  zh: |
    同一纹理的各张图片格式不同。
    立方体的各个面或数组的各层，必须全是普通图片，或全是 .exr 等 HDR 图片。请用相
    同的格式导出。

texture-size:
  en: |
    All faces or layers must have one size, a cube's faces must be square, and a
    picture that is cut into cells must divide into them. Resize the picture that
    is named.
  zh: |
    同一纹理的各张图片尺寸不对。
    所有的面或层必须一样大，立方体的面必须是正方形，要切成小格的图片必须能按行列切
    开。请调整消息指出的那张图片。

too-many-interpolators:
  en: |
    Each value that goes from the vertex to the fragment function takes a slot of
    four numbers. There are 15, and 31 from target 4.5 on. A surface shader has 10
    below target 3.5, and needs some for itself. Raise #pragma target, or pack two
    float2 values into one float4.
  zh: |
    Pass 需要的插值器超过了 target 的上限。
    从顶点函数传给片元函数的每个值都要占用一个四分量的槽。槽共有 15 个，target
    4.5 起有 31 个。表面着色器在 target 3.5 以下只有 10 个，且自己要用掉一些。请提高 #pragma
    target，或把两个 float2 合并成一个 float4。
  unity: |
    Too many texture interpolators would be used
  wrong: |
    float2 uvMain : TEXCOORD0;
    float2 uvBump : TEXCOORD1;
  right: |
    float4 uv : TEXCOORD0;  // xy: main, zw: bump

too-many-samplers:
  en: |
    A stage has 16 samplers. Each sampler2D takes one, and so do shadows,
    lightmaps and reflections. Let textures share a sampler, or pack several masks
    into the channels of one texture, which also helps on OpenGL.
  zh: |
    一个阶段使用的采样器超过了某些设备的上限。
    一个阶段只有 16 个采样器。每个 sampler2D 占一个，阴影、光照贴图和反射也要占
    用。请让多张纹理共用采样器，或把几张遮罩合并到一张纹理的各通道里，后一种办法在
    OpenGL 上也有效。
  unity: |
    maximum ps_4_0 sampler register index (16) exceeded
  wrong: |
    sampler2D _MainTex, _Detail;
  right: |
    UNITY_DECLARE_TEX2D(_MainTex);
    UNITY_DECLARE_TEX2D_NOSAMPLER(_Detail);
    // UNITY_SAMPLE_TEX2D_SAMPLER(_Detail, _MainTex, uv)

too-many-targets:
  en: |
    OpenGL ES 3 promises only SV_Target0 to SV_Target3, so the shader is pink on
    some phones. Pack the results into four, at least where SHADER_API_GLES3 is
    defined.
  zh: |
    Pass 写入的渲染目标超过了某些设备的上限。
    OpenGL ES 3 只保证有 SV_Target0 到 SV_Target3，所以着色器在部分手机上会显示为
    粉色。请把结果合并到四个目标里，至少在定义了 SHADER_API_GLES3 时要这样做。

tool:
  en: |
    As a note, it names a file that the script has written. Otherwise the script
    waits for what a person would do in Unity's editor: fill in fields with
    --field, and choose a menu item or a button with --click.
  zh: |
    编辑器脚本写入了文件，或需要更多选项才能继续。
    作为提示时，它说明脚本写入了哪个文件。否则表示脚本在等待本该由人在 Unity 编辑
    器里完成的操作：请用 --field 填写字段，用 --click 选择菜单项或按钮。

truncation:
  en: |
    A longer vector is used where a shorter one is needed, and its last components
    are dropped. That compiles, but often hides a slip, such as a colour kept in a
    float. Widen the type, or say which components you mean, as in .rgb.
  zh: |
    向量在没有选取分量或类型转换的情况下丢失了分量。
    在需要较短向量的地方用了较长的向量，后面的分量被丢掉了。这能通过编译，但常常掩
    盖了错误，例如把颜色存进了 float。请改用更宽的类型，或用 .rgb 之类的写法指明要
    哪些分量。
  unity: |
    implicit truncation of vector type
  wrong: |
    float tint = _Color.rgb;
    color.rgb *= tint;
  right: |
    float3 tint = _Color.rgb;
    color.rgb *= tint;

type-mismatch:
  en: |
    One number can stand for a whole vector, but a short vector never grows into a
    longer one, and structs, arrays and textures do not convert. Build the type
    that is needed. To test a vector in an if, use any() or all().
  zh: |
    这个类型的值不能用在这里。
    单个数可以当作整个向量使用，但短向量不会自动变长，结构体、数组和纹理也不能互相
    转换。请构造出所需的类型。要在 if 里判断向量，请用 any() 或 all()。
  unity: |
    cannot implicitly convert from
    type mismatch
  wrong: |
    float3 light = 1;
    color = light;
  right: |
    float3 light = 1;
    color = float4(light, 1);

unbalanced-if:
  en: |
    Each #if, #ifdef and #ifndef needs its own #endif in the same file or program,
    with at most one #else between them. Write #elif, and not #else if.
  zh: |
    #if、#else 或 #endif 没有配对。
    每个 #if、#ifdef、#ifndef 都要在同一个文件或程序里有自己的 #endif，中间最多一
    个 #else。请写 #elif，不要写 #else if。
  unity: |
    unexpected end of file
    unexpected #endif
  wrong: |
    #ifdef FOG
    float _Density;
  right: |
    #ifdef FOG
    float _Density;
    #endif

undefined-function:
  en: |
    A line that ends in a semicolon only announces the function. Write its body,
    with the same parameter types, or include the file that has it.
  zh: |
    函数只有声明，没有定义。
    以分号结尾的那一行只是声明了函数。请写出参数类型相同的函数体，或包含定义它的文
    件。
  unity: |
    missing implementation
  wrong: |
    float wave(float x);
  right: |
    float wave(float x) { return sin(x); }

unity-version:
  en: |
    ProjectSettings/ProjectVersion.txt should have a line such as m_EditorVersion:
    2022.3.6f1. Restore it, or pass --unity with your version.
  zh: |
    无法读取项目的 Unity 版本。
    ProjectSettings/ProjectVersion.txt 里应有 m_EditorVersion: 2022.3.6f1 这样的一
    行。请恢复该文件，或用 --unity 给出版本。

unknown-directive:
  en: |
    A line that starts with # must be a directive such as #include, #define, #if
    or #pragma. Check the spelling. Comments start with //, and GLSL's #version
    line can go.
  zh: |
    没有这条预处理指令。
    以 # 开头的行必须是 #include、#define、#if、#pragma 等指令，请检查拼写。注释要
    用 // 开头，GLSL 的 #version 一行可以删掉。
  unity: |
    invalid preprocessor command
  wrong: |
    #inculde "UnityCG.cginc"
  right: |
    #include "UnityCG.cginc"

unknown-entry-point:
  en: |
    The name after #pragma vertex, fragment or surface must be that of a function
    in the program, in the same letter case, and not within an #if that is off.
  zh: |
    #pragma 指定的函数没有定义。
    #pragma vertex、fragment 或 surface 后面的名字必须是程序里的函数名，大小写要一
    致，且该函数不能位于未生效的 #if 里。
  unity: |
    Did not find shader kernel
  wrong: |
    #pragma fragment frag
    fixed4 Frag(v2f i) : SV_Target
  right: |
    #pragma fragment frag
    fixed4 frag(v2f i) : SV_Target

unknown-key:
  en: |
    A scene file, a settings file or --set has a key that is misspelt, or that
    belongs at another level. The message suggests the nearest, or lists those
    that fit. Check the indentation too.
  zh: |
    这个键在这里没有意义。
    场景文件、设置文件或 --set 里有拼错的键，或者它应该写在别的层级。消息会给出最
    接近的键或列出可用的键。也请检查缩进。

unknown-keyword:
  en: |
    A keyword has an effect only if a #pragma multi_compile or shader_feature
    lists it, in the same letter case. Correct the name, or add the pragma.
  zh: |
    着色器没有这个关键字对应的变体。
    只有被 #pragma multi_compile 或 shader_feature 列出的关键字才起作用，大小写也
    要一致。请改正名字，或补上这条指令。
  wrong: |
    #ifdef GLOW_ON
  right: |
    #pragma shader_feature GLOW_ON
    #ifdef GLOW_ON

unknown-member:
  en: |
    The name after the dot must be declared in the struct, in the same letter
    case. Some of Unity's macros expect certain names, such as pos in the output
    and vertex in the input, and appdata_base has no tangent or colour.
  zh: |
    这个类型没有该成员。
    点号后面的名字必须在结构体里声明过，大小写也要一致。Unity 的一些宏要求固定的名
    字，例如输出里的 pos 和输入里的 vertex；appdata_base 里也没有切线和颜色。
  unity: |
    invalid subscript
  wrong: |
    color.rg = i.UV;
  right: |
    color.rg = i.uv;

unknown-name:
  en: |
    Check the spelling and the letter case. In a shader, a name must be declared
    above its use. A property needs a variable of the same name in the program
    too, TRANSFORM_TEX needs float4 _MainTex_ST, and Unity's helpers need their
    #include. GLSL's mix and fract are lerp and frac. For a tag, a scene file or
    an option, the message suggests the nearest name.
  zh: |
    没有叫这个名字的东西。
    请检查拼写和大小写。在着色器里，名字必须先声明后使用：属性还要在程序里声明同名
    变量，TRANSFORM_TEX 需要 float4 _MainTex_ST，Unity 的辅助函数需要对应的
    #include。GLSL 的 mix 和 fract 要写成 lerp 和 frac。对于标签、场景文件或选项，
    消息会给出最接近的名字。
  unity: |
    undeclared identifier
  wrong: |
    fixed4 tinted(fixed4 c) { return c * _Tint; }
  right: |
    fixed4 _Tint;
    fixed4 tinted(fixed4 c) { return c * _Tint; }

unknown-pass:
  en: |
    UsePass takes a shader's name, a slash, and the Name of one of its passes.
    Unity keeps that Name in capitals. Give the pass a Name, or correct the line.
  zh: |
    着色器里没有叫这个名字的 Pass。
    UsePass 后面是着色器的名字、斜杠和其中某个 Pass 的 Name，Unity 会把 Name 转成
    大写。请给那个 Pass 加上 Name，或改正这一行。
  wrong: |
    UsePass "Toon/Outlined"
  right: |
    UsePass "Toon/Outlined/OUTLINE"

unknown-pragma:
  en: |
    The shader compiles, but without what the line was meant to do. Correct the
    spelling, or delete the line.
  zh: |
    #pragma 或它的某个选项无法识别，已被忽略。
    着色器仍能编译，但这一行本该起的作用没有了。请改正拼写，或删掉这一行。
  wrong: |
    #pragma multi_complie_fog
  right: |
    #pragma multi_compile_fog

unknown-property:
  en: |
    A name in square brackets, as in Blend [_Src] [_Dst], reads the property of
    that name, and is zero if nothing sets it. Likewise uv_MainTex in a surface
    shader's Input needs a texture named _MainTex, and its other members need
    names that Unity fills, such as worldPos. Add the property, or correct the
    name.
  zh: |
    渲染状态或表面输入引用了不存在的属性。
    方括号里的名字（如 Blend [_Src] [_Dst]）读取的是同名属性，没有人设置时就是零。
    同样，表面着色器 Input 里的 uv_MainTex 需要名为 _MainTex 的纹理，其他成员也必
    须使用 worldPos 等 Unity 会填写的名字。请添加该属性，或改正名字。
  wrong: |
    Properties { _Cull ("Cull", Float) = 2 }
    ...
    Cull [_CullMode]
  right: |
    Properties { _Cull ("Cull", Float) = 2 }
    ...
    Cull [_Cull]

unknown-sampler:
  en: |
    Unity sets a SamplerState by its name. sampler_MainTex takes the settings of
    _MainTex, but only if the same stage really reads that texture. Otherwise name
    a filter and a wrap mode, such as sampler_linear_repeat.
  zh: |
    采样器的名字既不对应在用的纹理，也不是一种采样方式。
    Unity 根据名字来设置 SamplerState。sampler_MainTex 使用 _MainTex 的设置，但前
    提是同一阶段确实读取了那张纹理。否则请在名字里写明过滤和平铺方式，例如
    sampler_linear_repeat。
  unity: |
    Unrecognized sampler
    does not match any texture and is not a recognized inline name
  wrong: |
    SamplerState mySampler;
  right: |
    SamplerState sampler_linear_repeat;

unknown-shader:
  en: |
    A shader is found by the name in its first line, with its slashes, and not by
    its file's name. Check the spelling, and that its file lies in the project;
    --project names the folder to search.
  zh: |
    没有叫这个名字的着色器。
    着色器是按它第一行里的名字（包括斜杠）查找的，而不是按文件名。请检查拼写，并确
    认它的文件在项目里；可以用 --project 指明要搜索的文件夹。
  unity: |
    fallback shader not found
  wrong: |
    Fallback "Difuse"
  right: |
    Fallback "Diffuse"

unknown-texture:
  en: |
    Only a texture that is declared outside the functions gets its value from the
    material. One that is a local, or a member of a local, must be assigned first.
    Move the declaration out of the function.
  zh: |
    纹理变量还没有值就被使用了。
    只有在函数之外声明的纹理才会从材质得到值。局部的纹理变量或局部结构体里的纹理必
    须先赋值。请把声明移到函数外面。

unknown-type:
  en: |
    A struct must be defined above its first use, and Unity's own, such as
    appdata_base, need their #include. GLSL's vec3 and mat4 are float3 and
    float4x4 here.
  zh: |
    没有叫这个名字的类型。
    结构体必须先定义后使用，appdata_base 等 Unity 自带的结构体需要对应的
    #include。GLSL 的 vec3 和 mat4 在这里要写成 float3 和 float4x4。
  unity: |
    unrecognized identifier
  wrong: |
    vec3 up = 1;
  right: |
    float3 up = 1;

unknown-variable:
  en: |
    --show LINE:NAME needs a line that runs in this picture, and a name as a trace
    shows it there. Run debug with --pixel first, and copy both from its output.
  zh: |
    调试器在这一行找不到该变量。
    --show 行号:名字 要求这一行在当前画面中确实执行过，名字也要与跟踪结果里的一
    致。请先用 --pixel 运行 debug，再从输出里复制行号和名字。

unsafe-path:
  en: |
    Unpacking this .unitypackage would write outside its folder, which an export
    from Unity never does. Do not trust it; get it again from its author.
  zh: |
    包里的某个路径指向了包外。
    解开这个 .unitypackage 会写到它的文件夹之外，Unity 正常导出的包不会这样。请不
    要信任它，并向作者重新索取。

unsupported:
  en: |
    Your file may well be right. The feature that is named was not drawn or
    checked, so the result may differ from Unity's; the manual's page on
    compatibility lists such features. Turn it off for this picture, or confirm
    that part in Unity.
  zh: |
    Unity 能做到，但 shadekiln 还不能。
    你的文件很可能没有问题。消息指出的功能没有被绘制或检查，所以结果可能与 Unity
    不同；手册的兼容性一页列有这类功能。请在这张图里关掉它，或到 Unity 里确认这一
    部分。

unused-property:
  en: |
    A property reaches the code only through a variable of exactly its name, so
    changing this one does nothing. Correct the spelling, declare the variable, or
    remove the property.
  zh: |
    没有与这个属性同名的 uniform。
    属性只能通过名字完全相同的变量传入代码，所以修改它不会有任何效果。请改正拼写、
    声明该变量，或删掉这个属性。
  wrong: |
    _Gloss ("Gloss", Float) = 20
    ...
    float _gloss;
  right: |
    _Gloss ("Gloss", Float) = 20
    ...
    float _Gloss;

unwritten:
  en: |
    A new variable holds nothing until you assign to it, and an out parameter must
    be written in full on every way through its function. Give it a value at the
    start. For a struct, use UNITY_INITIALIZE_OUTPUT or a cast of 0.
  zh: |
    变量或 out 参数还没有完全赋值就被使用了。
    新变量在赋值之前没有任何值，out 参数则必须在函数的每条路径上都被完整赋值。请一
    开始就给它一个值；结构体可以用 UNITY_INITIALIZE_OUTPUT 或把 0 转换成该类型。
  unity: |
    used without having been completely initialized
    output parameter not completely initialized
  wrong: |
    float4 sum;
    sum += _Color;
    color = sum;
  right: |
    float4 sum = 0;
    sum += _Color;
    color = sum;

usage:
  en: |
    An option is unknown or missing, or has a value that it cannot take. shadekiln
    COMMAND --help lists the options, with examples. Put quotes around a value
    that has spaces or a #.
  zh: |
    命令行写错了。
    某个选项不存在、缺失，或取值不对。shadekiln 命令 --help 会列出选项和示例。含有
    空格或 # 的值请加上引号。

variant-cycle:
  en: |
    Following the parents of this material variant leads back to it, which usually
    comes from a merge or a copied .meta file. Restore one of the materials, or
    give it another parent in Unity.
  zh: |
    材质成了自己的变体。
    沿着这个材质变体的父材质往上找又会回到它自己，通常是合并或复制 .meta 文件造成
    的。请恢复其中一个材质，或在 Unity 中另选父材质。

vulkan:
  en: |
    The driver has reported a failure, for example after a draw that took too
    long. Try a smaller --size or a newer driver, or draw with --device cpu.
  zh: |
    Vulkan 设备出错了。
    驱动报告了故障，例如某次绘制耗时过长。请试试更小的 --size 或更新的驱动，或改用
    --device cpu。

warning-directive:
  en: |
    The text is from the shader's author. Read it and the #if above it, which says
    when it applies. The shader still compiles.
  zh: |
    着色器里有一条 #warning。
    这段文字是着色器作者写的。请阅读它和上面的 #if，后者说明了它何时出现。着色器仍
    能编译。

whole-division:
  en: |
    If both sides are whole numbers, so is the result: 1 / 2 is 0, even when it is
    stored in a float. Write a point in one of them.
  zh: |
    整数相除丢掉了本想保留的小数部分。
    两边都是整数时，结果也是整数：1 / 2 等于 0，即使存进 float 也一样。请给其中一
    个数加上小数点。
  wrong: |
    color *= 1 / 2;
  right: |
    color *= 1.0 / 2;

wrong-stage:
  en: |
    Only the fragment stage has pixels and their neighbours, so tex2D, ddx, ddy,
    clip and discard work only there. In a vertex function, sample with tex2Dlod,
    whose fourth number is the mip level. Metal has no geometry stage at all, so
    add a SubShader or a Fallback without one.
  zh: |
    在不支持的阶段里使用了某个功能。
    只有片元阶段才有像素和相邻像素，所以 tex2D、ddx、ddy、clip 和 discard 只能在那
    里使用。在顶点函数里请用 tex2Dlod 采样，它的第四个分量是 mip 层级。Metal 没有几
    何着色器阶段，请添加不含该阶段的 SubShader 或 Fallback。
  unity: |
    cannot map expression to vs_4_0 instruction set
  wrong: |
    v.vertex.y += tex2D(_MainTex, v.texcoord.xy).r;
  right: |
    v.vertex.y += tex2Dlod(_MainTex, float4(v.texcoord.xy, 0, 0)).r;

wrong-type:
  en: |
    A key or an option needs another kind of value, such as a number, a list or a
    cube texture; the message says which. In YAML, write lists in square brackets,
    and a colour that starts with # in quotes.
  zh: |
    值的类型不符合要求。
    某个键或选项需要另一种值，例如数字、列表或立方体纹理，消息里有说明。在 YAML
    里，列表要写在方括号中，以 # 开头的颜色要加引号。
  wrong: |
    _Color: #ff8000
  right: |
    _Color: "#ff8000"
