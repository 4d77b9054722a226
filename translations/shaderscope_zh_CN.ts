<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Examples</name>
    <message>
        <source>A rectangle colored from normalized bytes</source>
        <translation>用归一化字节着色的矩形</translation>
    </message>
    <message>
        <source>A cube from one interleaved buffer</source>
        <translation>来自单个交错缓冲区的立方体</translation>
    </message>
    <message>
        <source>A mirror ball in a cube map</source>
        <translation>立方体贴图中的镜面球</translation>
    </message>
    <message>
        <source>Ripples: a simulation that feeds on its last frame</source>
        <translation>涟漪：以上一帧为输入的模拟</translation>
    </message>
    <message>
        <source>The missing kite</source>
        <translation>消失的风筝</translation>
    </message>
    <message>
        <source>This should show an orange kite. Why is the canvas empty?</source>
        <translation>这里本应显示一只橙色的风筝。画布为什么是空的？</translation>
    </message>
    <message>
        <source>The white flag</source>
        <translation>白旗</translation>
    </message>
    <message>
        <source>This flag should fade from green to blue. Why is it white?</source>
        <translation>这面旗本应从绿色渐变到蓝色。为什么是白色的？</translation>
    </message>
    <message>
        <source>The black tile</source>
        <translation>黑色的方砖</translation>
    </message>
    <message>
        <source>This tile should show a checkerboard. Why is it black?</source>
        <translation>这块方砖本应显示棋盘格。为什么是黑色的？</translation>
    </message>
    <message>
        <source>The lost mountain</source>
        <translation>不见的山峰</translation>
    </message>
    <message>
        <source>This should show a gray peak, and every vertex is in view. Where do its pixels go?</source>
        <translation>这里本应显示一座灰色的山峰，而且每个顶点都在视野内。它的像素去哪儿了？</translation>
    </message>
    <message>
        <source>The sail out of sight</source>
        <translation>视野之外的帆</translation>
    </message>
    <message>
        <source>This should show a white sail, three units from the camera. Where is it?</source>
        <translation>这里本应显示一面白帆，距相机三个单位。它在哪里？</translation>
    </message>
    <message>
        <source>One triangle</source>
        <translation>一个三角形</translation>
    </message>
    <message>
        <source>A blur and an edge filter, pass by pass</source>
        <translation>逐遍完成模糊与边缘滤镜</translation>
    </message>
    <message>
        <source>121 boxes in one draw</source>
        <translation>一次绘制 121 个方块</translation>
    </message>
    <message>
        <source>Ambient, diffuse and specular light</source>
        <translation>环境光、漫反射与镜面反射</translation>
    </message>
    <message>
        <source>Twelve vertices as points and lines</source>
        <translation>用十二个顶点画点和线</translation>
    </message>
    <message>
        <source>Ray marching, as on Shadertoy</source>
        <translation>Shadertoy 式的光线步进</translation>
    </message>
    <message>
        <source>Shadows from a depth texture</source>
        <translation>用深度纹理生成阴影</translation>
    </message>
    <message>
        <source>A textured cube that turns</source>
        <translation>旋转的纹理立方体</translation>
    </message>
    <message>
        <source>Two draws that share their buffers</source>
        <translation>共用缓冲区的两次绘制</translation>
    </message>
    <message>
        <source>Color from clip space, interpolated</source>
        <translation>由裁剪空间插值得到的颜色</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Everything that WebGL draws starts as numbers in a buffer. Follow three corners from there to the screen. Ctrl+Z undoes any change that you make.</source>
        <translation>WebGL 绘制的一切都始于缓冲区中的数字。让我们跟随三个角，从那里一直走到屏幕上。你做的任何更改都可以用 Ctrl+Z 撤销。</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>A buffer is only bytes. These are six floats: x and y for three corners. Type 0.5 over the first -1, and watch the corner move.</source>
        <translation>缓冲区里只有字节。这里是六个浮点数：三个角的 x 和 y。把第一个 -1 改为 0.5，看看那个角如何移动。</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>An attribute says how the shader reads the buffer: here two floats for each vertex. Set its size to 1, and each vertex gets one number, as x, with y at 0.</source>
        <translation>属性说明着色器如何读取缓冲区：这里每个顶点读取两个浮点数。把它的 size 设为 1，每个顶点就只得到一个数作为 x，而 y 为 0。</translation>
    </message>
    <message>
        <source>Vertex shader</source>
        <translation>顶点着色器</translation>
    </message>
    <message>
        <source>The vertex shader runs once for each vertex and sets `gl_Position`. The canvas spans -1 to 1. Write `position * 0.5` for `position`.</source>
        <translation>顶点着色器对每个顶点运行一次，并设置 `gl_Position`。画布的范围是 -1 到 1。把 `position` 改为 `position * 0.5` 试试。</translation>
    </message>
    <message>
        <source>This table has what went into the vertex shader and what came out. Click a row to mark that vertex in the picture.</source>
        <translation>此表列出了顶点着色器的输入和输出。单击一行，即可在画面中标出该顶点。</translation>
    </message>
    <message>
        <source>Fragment shader</source>
        <translation>片元着色器</translation>
    </message>
    <message>
        <source>The fragment shader runs once for each pixel that the triangle covers, and gives its color. Press Ctrl+K to pick another.</source>
        <translation>片元着色器对三角形覆盖的每个像素运行一次，并给出它的颜色。按 Ctrl+K 可另选一种颜色。</translation>
    </message>
    <message>
        <source>The vertex shader runs three times, yet thousands of pixels get colors of their own. See what happens in between.</source>
        <translation>顶点着色器只运行三次，成千上万个像素却各有各的颜色。来看看这中间发生了什么。</translation>
    </message>
    <message>
        <source>Varyings</source>
        <translation>Varying</translation>
    </message>
    <message>
        <source>A varying carries a value from each vertex towards the pixels. Change one 0.5 here: hold Ctrl and drag the number.</source>
        <translation>varying 把值从各个顶点传向像素。修改这里的一个 0.5：按住 Ctrl 并拖动该数字。</translation>
    </message>
    <message>
        <source>Rasterizing</source>
        <translation>光栅化</translation>
    </message>
    <message>
        <source>The rasterizer finds the pixels whose centers lie in the triangle, and blends the three values by nearness. Click near a corner in the picture, then in the middle, and compare the weights.</source>
        <translation>光栅化器找出中心位于三角形内的像素，并按远近混合三个值。先在画面中单击一个角的附近，再单击中间，比较两处的权重。</translation>
    </message>
    <message>
        <source>Here the blend arrives. Write `floor(v_color * 8.0) / 8.0` for `v_color` to see it in steps.</source>
        <translation>混合后的值传到了这里。把 `v_color` 改为 `floor(v_color * 8.0) / 8.0`，就能看到它一级级地变化。</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>One matrix moves all three corners. Drag the angle of its `rotate` step. The colors stay in place, since they come from the position on the canvas.</source>
        <translation>一个矩阵就能移动全部三个角。拖动其 `rotate` 步骤的角度。颜色会留在原处，因为它们取决于在画布上的位置。</translation>
    </message>
    <message>
        <source>A buffer can hold smaller numbers than floats. Here each color takes four bytes.</source>
        <translation>缓冲区可以存放比浮点数更省空间的数。这里每种颜色占四个字节。</translation>
    </message>
    <message>
        <source>Each row is red, green, blue and alpha, from 0 to 255. Type 0 over the first 230.</source>
        <translation>每一行依次是红、绿、蓝和 alpha，范围从 0 到 255。把第一个 230 改为 0。</translation>
    </message>
    <message>
        <source>`a_color` is normalized, so 255 reaches the shader as 1.0. Turn that off: every channel is then far above 1, and the colors burn out to white.</source>
        <translation>`a_color` 经过归一化，所以 255 传到着色器时是 1.0。关闭归一化后，每个通道都远大于 1，颜色会过曝成白色。</translation>
    </message>
    <message>
        <source>A solid needs depth, and a way to leave out the faces that look away. This cube also keeps positions and colors in one buffer.</source>
        <translation>立体图形需要深度，还需要设法略去背向我们的面。这个立方体还把位置和颜色存放在同一个缓冲区中。</translation>
    </message>
    <message>
        <source>Both attributes step 24 bytes from one vertex to the next. `aColor` starts 12 bytes in. Set its offset to 0, and it reads the positions as colors.</source>
        <translation>两个属性从一个顶点到下一个顶点都前进 24 字节。`aColor` 从第 12 字节开始。把它的 offset 设为 0，它就会把位置当作颜色来读。</translation>
    </message>
    <message>
        <source>Indices let two triangles share a vertex. Each row is a triangle. Swap two numbers in the first: it now winds the other way, and is culled.</source>
        <translation>索引让两个三角形可以共用顶点。每一行是一个三角形。交换第一行中的两个数：它的环绕方向会反转，于是被剔除。</translation>
    </message>
    <message>
        <source>Depth and culling</source>
        <translation>深度与剔除</translation>
    </message>
    <message>
        <source>Culling drops triangles that face away. Set the culled face to `FRONT` to look at the inside. Then turn culling off: the depth test still keeps the nearest face.</source>
        <translation>剔除会去掉背向我们的三角形。把剔除的面设为 `FRONT`，可以看到内部。然后关闭剔除：深度测试仍会保留最近的面。</translation>
    </message>
    <message>
        <source>One triangle is drawn twice. Only a matrix differs between the two draws.</source>
        <translation>同一个三角形绘制了两次。两次绘制之间只有一个矩阵不同。</translation>
    </message>
    <message>
        <source>Read the stack from the bottom: `translate` places the model, `lookAt` is the camera, and `perspective` the lens. Drag `translate`&apos;s z to push this triangle away.</source>
        <translation>从下往上读这个变换栈：`translate` 摆放模型，`lookAt` 是相机，`perspective` 是镜头。拖动 `translate` 的 z，把这个三角形推远。</translation>
    </message>
    <message>
        <source>This is the other draw, with a matrix of its own. Drag its field of view, and only this triangle changes.</source>
        <translation>这是另一次绘制，它有自己的矩阵。拖动它的视场角，只有这个三角形会变化。</translation>
    </message>
    <message>
        <source>The matrix gives x, y, z and w. The GPU then divides by w, which makes far things small. Write 2.0 for this 1.0, and see the triangles shrink.</source>
        <translation>矩阵给出 x、y、z 和 w。随后 GPU 会除以 w，使远处的物体变小。把这里的 1.0 改为 2.0，看看三角形如何缩小。</translation>
    </message>
    <message>
        <source>See how an image gets onto a cube. For the very first steps, open &quot;One triangle&quot; in the gallery.</source>
        <translation>来看看图像如何贴到立方体上。如果想从头学起，请在示例库中打开“一个三角形”。</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>A texture is a grid of colors, with smaller copies for when it is far away. Drop an image file on the window to use your own.</source>
        <translation>纹理是由颜色组成的网格，并带有供远处使用的缩小副本。把图像文件拖放到窗口上，即可使用你自己的图像。</translation>
    </message>
    <message>
        <source>Each vertex names a place on the texture, from 0 to 1. Type 0.5 over a 1, and the image stretches on that face.</source>
        <translation>每个顶点指定纹理上的一个位置，范围从 0 到 1。把某个 1 改为 0.5，那个面上的图像就会被拉伸。</translation>
    </message>
    <message>
        <source>Each pixel looks up its blend of those places. Write `vTexCoord * 3.0` here, and the image repeats.</source>
        <translation>每个像素按这些位置混合后的结果查找纹理。在这里写 `vTexCoord * 3.0`，图像就会重复。</translation>
    </message>
    <message>
        <source>The sampler decides what lies beyond 1, and between texels. Set `wrapS` to `CLAMP_TO_EDGE`, or `magFilter` to `NEAREST`.</source>
        <translation>采样器决定超出 1 的地方以及纹素之间是什么。把 `wrapS` 设为 `CLAMP_TO_EDGE`，或把 `magFilter` 设为 `NEAREST`。</translation>
    </message>
    <message>
        <source>%1 Then undo that with Ctrl+Z.</source>
        <translation>%1然后按 Ctrl+Z 撤销。</translation>
    </message>
    <message>
        <source>This table has the stored bytes beside what the shader received from them.</source>
        <translation>这张表并排列出了存储的字节和着色器由此收到的值。</translation>
    </message>
    <message>
        <source>With culling off, turn the depth test off too. Each face now paints over the ones before it, near or far.</source>
        <translation>在关闭剔除的情况下，再关闭深度测试。现在无论远近，每个面都会盖住先画的面。</translation>
    </message>
    <message>
        <source>Click the cube. This list has each triangle that reached the pixel. Without the depth test, the last one wins.</source>
        <translation>点击立方体。此列表包含到达该像素的每个三角形。没有深度测试时，最后一个胜出。</translation>
    </message>
    <message>
        <source>`uModel` turns the cube and moves it away, and `uProjection` is the lens. In the `rotate` step, drag the angle that is added each second.</source>
        <translation>`uModel` 让立方体旋转并把它移远，`uProjection` 是镜头。在 `rotate` 步骤中，拖动每秒增加的角度。</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Turns degrees into radians.</source>
        <translation>将角度转换为弧度。</translation>
    </message>
    <message>
        <source>Turns radians into degrees.</source>
        <translation>将弧度转换为角度。</translation>
    </message>
    <message>
        <source>The sine of an angle in radians: a wave from -1 to 1 that repeats every 2π.</source>
        <translation>角的正弦（以弧度计）：在 -1 到 1 之间起伏、每 2π 重复一次的波。</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians: the same wave as sin, starting at 1.</source>
        <translation>角的余弦（以弧度计）：与 sin 相同的波，但从 1 开始。</translation>
    </message>
    <message>
        <source>The tangent of an angle in radians: sin divided by cos.</source>
        <translation>角的正切（以弧度计）：sin 除以 cos。</translation>
    </message>
    <message>
        <source>The angle whose sine is x. Undefined outside -1 to 1.</source>
        <translation>正弦为 x 的角。超出 -1 到 1 时未定义。</translation>
    </message>
    <message>
        <source>The angle whose cosine is x. Undefined outside -1 to 1.</source>
        <translation>余弦为 x 的角。超出 -1 到 1 时未定义。</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), from -π to π, or the angle of a slope. Undefined at (0, 0).</source>
        <translation>点 (x, y) 的方向角（从 -π 到 π），或斜率对应的角。在 (0, 0) 处未定义。</translation>
    </message>
    <message>
        <source>The hyperbolic sine or cosine. Both grow as fast as exp.</source>
        <translation>双曲正弦或双曲余弦。两者的增长都和 exp 一样快。</translation>
    </message>
    <message>
        <source>An S-shaped curve from -1 to 1, often used to tame bright colors.</source>
        <translation>从 -1 到 1 的 S 形曲线，常用于压制过亮的颜色。</translation>
    </message>
    <message>
        <source>The inverse of a hyperbolic function.</source>
        <translation>双曲函数的反函数。</translation>
    </message>
    <message>
        <source>x to the power of y. Undefined for a negative x, even when y is whole.</source>
        <translation>x 的 y 次幂。x 为负时未定义，即使 y 是整数。</translation>
    </message>
    <message>
        <source>e to the power of x.</source>
        <translation>e 的 x 次幂。</translation>
    </message>
    <message>
        <source>The natural logarithm. Undefined unless x is above 0.</source>
        <translation>自然对数。x 不大于 0 时未定义。</translation>
    </message>
    <message>
        <source>2 to the power of x.</source>
        <translation>2 的 x 次幂。</translation>
    </message>
    <message>
        <source>The logarithm to base 2. Undefined unless x is above 0.</source>
        <translation>以 2 为底的对数。x 不大于 0 时未定义。</translation>
    </message>
    <message>
        <source>The square root. Undefined for a negative x.</source>
        <translation>平方根。x 为负时未定义。</translation>
    </message>
    <message>
        <source>1 divided by the square root. Undefined unless x is above 0.</source>
        <translation>平方根的倒数。x 不大于 0 时未定义。</translation>
    </message>
    <message>
        <source>x without its sign.</source>
        <translation>x 的绝对值。</translation>
    </message>
    <message>
        <source>-1, 0 or 1, as x is negative, zero or positive.</source>
        <translation>x 为负、零或正时，分别为 -1、0 或 1。</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>向下取整。</translation>
    </message>
    <message>
        <source>Rounds up to a whole number.</source>
        <translation>向上取整。</translation>
    </message>
    <message>
        <source>Rounds toward zero.</source>
        <translation>向零取整。</translation>
    </message>
    <message>
        <source>The nearest whole number. A half may go either way.</source>
        <translation>最接近的整数。恰好居中时，两个方向都有可能。</translation>
    </message>
    <message>
        <source>The nearest whole number. A half goes to the even one.</source>
        <translation>最接近的整数。恰好居中时取偶数。</translation>
    </message>
    <message>
        <source>What is left of x above floor(x): a ramp from 0 to 1 that repeats.</source>
        <translation>x 超出 floor(x) 的部分：从 0 升到 1 并不断重复的斜坡。</translation>
    </message>
    <message>
        <source>The remainder of x divided by y. It has the sign of y, so it repeats evenly through zero.</source>
        <translation>x 除以 y 的余数。其符号与 y 相同，因此经过零点时也均匀重复。</translation>
    </message>
    <message>
        <source>Splits x into its fraction, which it returns, and its whole part.</source>
        <translation>将 x 拆分为小数部分和整数部分，并返回小数部分。</translation>
    </message>
    <message>
        <source>The smaller of the two, for each component.</source>
        <translation>逐分量取两者中的较小值。</translation>
    </message>
    <message>
        <source>The larger of the two, for each component.</source>
        <translation>逐分量取两者中的较大值。</translation>
    </message>
    <message>
        <source>Keeps x between low and high.</source>
        <translation>将 x 限制在 low 和 high 之间。</translation>
    </message>
    <message>
        <source>Blends two values: the first at a share of 0, and the second at 1.</source>
        <translation>混合两个值：比例为 0 时得到第一个，为 1 时得到第二个。</translation>
    </message>
    <message>
        <source>0 while x is below the edge, and 1 from there on.</source>
        <translation>x 小于边界时为 0，从边界起为 1。</translation>
    </message>
    <message>
        <source>Eases from 0 to 1 as x goes from start to end. Undefined unless start is below end.</source>
        <translation>随着 x 从 start 变到 end，从 0 平滑过渡到 1。start 不小于 end 时未定义。</translation>
    </message>
    <message>
        <source>Whether x is not a number. Some drivers always say false.</source>
        <translation>x 是否为非数值。某些驱动程序总是返回 false。</translation>
    </message>
    <message>
        <source>Whether x is infinite, of either sign.</source>
        <translation>x 是否为无穷大，不论正负。</translation>
    </message>
    <message>
        <source>The bits of a float, read as an integer.</source>
        <translation>将浮点数的二进制位按整数解读。</translation>
    </message>
    <message>
        <source>The bits of an integer, read as a float.</source>
        <translation>将整数的二进制位按浮点数解读。</translation>
    </message>
    <message>
        <source>Two numbers from -1 to 1, into or out of the halves of a uint.</source>
        <translation>将两个 -1 到 1 的数打包进 uint 的高低两半，或从中解包。</translation>
    </message>
    <message>
        <source>Two numbers from 0 to 1, into or out of the halves of a uint.</source>
        <translation>将两个 0 到 1 的数打包进 uint 的高低两半，或从中解包。</translation>
    </message>
    <message>
        <source>Two 16-bit floats, into or out of the halves of a uint.</source>
        <translation>将两个 16 位浮点数打包进 uint 的高低两半，或从中解包。</translation>
    </message>
    <message>
        <source>How long a vector is.</source>
        <translation>向量的长度。</translation>
    </message>
    <message>
        <source>How far apart two points are.</source>
        <translation>两点之间的距离。</translation>
    </message>
    <message>
        <source>The sum of the products of the components. For unit vectors, the cosine of the angle between them.</source>
        <translation>各分量乘积之和。对于单位向量，即两者夹角的余弦。</translation>
    </message>
    <message>
        <source>A vector at right angles to both, as long as the area that they span.</source>
        <translation>与两者都垂直的向量，其长度等于两者张成的面积。</translation>
    </message>
    <message>
        <source>The same direction with a length of 1. Undefined for a zero vector.</source>
        <translation>方向相同、长度为 1 的向量。对零向量未定义。</translation>
    </message>
    <message>
        <source>The normal, turned around unless the reference faces the ray.</source>
        <translation>返回法线；若参考向量不是迎着光线，则将其反向。</translation>
    </message>
    <message>
        <source>A ray&apos;s direction after it bounces off a surface. The normal must have a length of 1.</source>
        <translation>光线在表面反射后的方向。法线的长度必须为 1。</translation>
    </message>
    <message>
        <source>A ray&apos;s direction after it bends into a material, or zero if it cannot enter. Both vectors must have a length of 1.</source>
        <translation>光线折射进入材质后的方向，无法进入时为零。两个向量的长度都必须为 1。</translation>
    </message>
    <message>
        <source>Multiplies entry by entry, where * gives the matrix product.</source>
        <translation>逐元素相乘，而 * 得到的是矩阵乘积。</translation>
    </message>
    <message>
        <source>The matrix of a column times a row.</source>
        <translation>列向量乘以行向量得到的矩阵。</translation>
    </message>
    <message>
        <source>Swaps rows and columns. For a pure rotation, that is its inverse.</source>
        <translation>交换行与列。对于纯旋转，结果就是它的逆矩阵。</translation>
    </message>
    <message>
        <source>The factor by which a matrix scales volumes. It is negative if the matrix mirrors.</source>
        <translation>矩阵缩放体积的倍数。矩阵产生镜像时为负。</translation>
    </message>
    <message>
        <source>The matrix that undoes m. Undefined if its determinant is 0.</source>
        <translation>能抵消 m 的矩阵。其行列式为 0 时未定义。</translation>
    </message>
    <message>
        <source>Compares two vectors, with one answer for each component.</source>
        <translation>比较两个向量，每个分量得出一个结果。</translation>
    </message>
    <message>
        <source>Whether at least one component is true.</source>
        <translation>是否至少有一个分量为 true。</translation>
    </message>
    <message>
        <source>Whether every component is true.</source>
        <translation>是否所有分量都为 true。</translation>
    </message>
    <message>
        <source>The opposite of each component.</source>
        <translation>对每个分量取反。</translation>
    </message>
    <message>
        <source>How much a value changes from this pixel to the one on its right.</source>
        <translation>一个值从此像素到其右侧像素的变化量。</translation>
    </message>
    <message>
        <source>How much a value changes from this pixel to the one above it.</source>
        <translation>一个值从此像素到其上方像素的变化量。</translation>
    </message>
    <message>
        <source>How much a value changes across one pixel, for edges that stay one pixel soft.</source>
        <translation>一个值跨越一个像素的变化量，可使边缘始终保持一个像素宽的柔和过渡。</translation>
    </message>
    <message>
        <source>A texture&apos;s filtered color at coordinates from 0 to 1. A bias above 0 picks a blurrier mip level.</source>
        <translation>纹理在 0 到 1 的坐标处经过滤的颜色。bias 大于 0 时会选用更模糊的 mip 级别。</translation>
    </message>
    <message>
        <source>A cube map&apos;s color in a direction.</source>
        <translation>立方体贴图在某个方向上的颜色。</translation>
    </message>
    <message>
        <source>Reads a texture after dividing the coordinates by their last component.</source>
        <translation>先将坐标除以其最后一个分量，再读取纹理。</translation>
    </message>
    <message>
        <source>Reads a texture at a mip level of your choice, where 0 is the sharpest.</source>
        <translation>按指定的 mip 级别读取纹理，0 级最清晰。</translation>
    </message>
    <message>
        <source>Reads a texture at the mip level for the given change of coordinates from pixel to pixel.</source>
        <translation>根据给定的相邻像素间坐标变化量选择 mip 级别，并读取纹理。</translation>
    </message>
    <message>
        <source>As the function without Offset in its name, but a constant number of texels further on.</source>
        <translation>与名称中不带 Offset 的函数相同，但会偏移固定数量的纹素。</translation>
    </message>
    <message>
        <source>One texel by its whole coordinates, with no filtering or wrapping.</source>
        <translation>按整数坐标读取一个纹素，不做过滤或环绕。</translation>
    </message>
    <message>
        <source>The size of a mip level, in texels.</source>
        <translation>某个 mip 级别的大小，以纹素为单位。</translation>
    </message>
    <message>
        <source>Where the vertex goes, in clip space. What is seen has x, y and z between -w and w.</source>
        <translation>顶点在裁剪空间中的位置。可见部分的 x、y 和 z 都在 -w 与 w 之间。</translation>
    </message>
    <message>
        <source>The width of a point, in pixels.</source>
        <translation>点的宽度，以像素为单位。</translation>
    </message>
    <message>
        <source>The index of this vertex.</source>
        <translation>此顶点的索引。</translation>
    </message>
    <message>
        <source>The number of this instance, from 0.</source>
        <translation>此实例的编号，从 0 开始。</translation>
    </message>
    <message>
        <source>The middle of this pixel, from the bottom left. z is its depth, and w is 1 divided by the clip-space w.</source>
        <translation>此像素的中心，从左下角算起。z 是它的深度，w 是裁剪空间 w 的倒数。</translation>
    </message>
    <message>
        <source>Whether the triangle is seen from its front.</source>
        <translation>看到的是否为三角形的正面。</translation>
    </message>
    <message>
        <source>The place within a point, from 0 to 1, starting at its top left.</source>
        <translation>在点内的位置，从左上角算起，范围从 0 到 1。</translation>
    </message>
    <message>
        <source>The color that the shader gives this fragment.</source>
        <translation>着色器赋予此片元的颜色。</translation>
    </message>
    <message>
        <source>The colors for a target with several color textures.</source>
        <translation>输出到带有多个颜色纹理的目标的各个颜色。</translation>
    </message>
    <message>
        <source>Takes the place of the fragment&apos;s depth, from 0 to 1.</source>
        <translation>取代片元的深度，范围从 0 到 1。</translation>
    </message>
    <message>
        <source>The size of the canvas, in pixels.</source>
        <translation>画布的大小，以像素为单位。</translation>
    </message>
    <message>
        <source>The seconds that it has played.</source>
        <translation>已播放的秒数。</translation>
    </message>
    <message>
        <source>The seconds since the last frame.</source>
        <translation>距上一帧的秒数。</translation>
    </message>
    <message>
        <source>Frames a second.</source>
        <translation>每秒帧数。</translation>
    </message>
    <message>
        <source>The number of this frame, from 0.</source>
        <translation>此帧的编号，从 0 开始。</translation>
    </message>
    <message>
        <source>xy is where the mouse was last dragged to, and zw where that drag began. z is positive while the button is held.</source>
        <translation>xy 是鼠标最近拖动到的位置，zw 是该次拖动的起点。按住按键时 z 为正。</translation>
    </message>
    <message>
        <source>The year, the month from 0, the day, and the seconds since midnight.</source>
        <translation>年、月（从 0 开始）、日，以及自午夜起的秒数。</translation>
    </message>
    <message>
        <source>Sound samples a second.</source>
        <translation>每秒的声音采样数。</translation>
    </message>
    <message>
        <source>The seconds that each channel has played.</source>
        <translation>各通道已播放的秒数。</translation>
    </message>
    <message>
        <source>The size of each channel, in texels.</source>
        <translation>各通道的大小，以纹素为单位。</translation>
    </message>
    <message>
        <source>The texture of a channel.</source>
        <translation>通道的纹理。</translation>
    </message>
    <message>
        <source>Where the mouse is, in pixels from the bottom left.</source>
        <translation>鼠标的位置，从左下角算起，以像素为单位。</translation>
    </message>
    <message>
        <source>Where the camera is.</source>
        <translation>相机的位置。</translation>
    </message>
    <message>
        <source>From the model&apos;s space to clip space, under the camera.</source>
        <translation>在当前相机下，从模型空间变换到裁剪空间。</translation>
    </message>
    <message>
        <source>From the world&apos;s space to the camera&apos;s.</source>
        <translation>从世界空间变换到相机空间。</translation>
    </message>
    <message>
        <source>From the camera&apos;s space to clip space.</source>
        <translation>从相机空间变换到裁剪空间。</translation>
    </message>
    <message>
        <source>Turns normals into the camera&apos;s space.</source>
        <translation>将法线变换到相机空间。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Look for #include files in this folder too. May be repeated.</source>
        <translation>也在此文件夹中查找 #include 文件。可多次指定。</translation>
    </message>
    <message>
        <source>Look for Shadertoy&apos;s media in this folder too. May be repeated.</source>
        <translation>也在此文件夹中查找 Shadertoy 的媒体。可多次指定。</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>请参阅 --help。</translation>
    </message>
    <message>
        <source>--%1: there is no folder %2.</source>
        <translation>--%1：文件夹 %2 不存在。</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels (default: the session&apos;s canvas).</source>
        <translation>画面的大小，以像素为单位（默认：会话的画布大小）。</translation>
    </message>
    <message>
        <source>--%1 takes a width and a height from 1 to %2, such as 800x600, not &quot;%3&quot;.</source>
        <translation>--%1 需要 1 到 %2 之间的宽度和高度，例如 800x600，而不是“%3”。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 0 up, not &quot;%2&quot;.</source>
        <translation>--%1 需要不小于 0 的整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>Name the file to write with -o %1.</source>
        <translation>请用 -o %1 指定要写入的文件。</translation>
    </message>
    <message>
        <source>%1 has another ending than this command writes. Use -o %2.</source>
        <translation>%1 的扩展名与此命令写入的格式不符。请使用 -o %2。</translation>
    </message>
    <message>
        <source>Name one page: a file, or an http or https address.</source>
        <translation>请指定一个页面：文件，或者 http 或 https 地址。</translation>
    </message>
    <message>
        <source>--%1 takes seconds from 0 to %2, not &quot;%3&quot;.</source>
        <translation>--%1 需要 0 到 %2 之间的秒数，而不是“%3”。</translation>
    </message>
    <message>
        <source>To let it read the files above its folder, add --root &quot;%1&quot;.</source>
        <translation>要允许它读取上级文件夹中的文件，请添加 --root &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Usage: shaderscope capture PAGE -o OUT.shaderscope
Runs a WebGL page, from a file or an address, in a headless browser, and saves one frame of it.</source>
        <translation>用法：shaderscope capture PAGE -o OUT.shaderscope
在无头浏览器中运行来自文件或地址的 WebGL 页面，并保存其中一帧。</translation>
    </message>
    <message>
        <source>The session to write.</source>
        <translation>要写入的会话。</translation>
    </message>
    <message>
        <source>The folder that a local page may read (default: its own).</source>
        <translation>本地页面可以读取的文件夹（默认：它所在的文件夹）。</translation>
    </message>
    <message>
        <source>The size of the browser&apos;s window (default: 800x600).</source>
        <translation>浏览器窗口的大小（默认：800x600）。</translation>
    </message>
    <message>
        <source>Let the page run for this long after it has loaded.</source>
        <translation>页面加载后继续运行的时长。</translation>
    </message>
    <message>
        <source>Record the uniforms for this long.</source>
        <translation>录制 uniform 的时长。</translation>
    </message>
    <message>
        <source>Which canvas, from 0 (default: the largest that draws).</source>
        <translation>画布的编号，从 0 开始（默认：有绘制的画布中最大的一个）。</translation>
    </message>
    <message>
        <source>Usage: shaderscope check FILE... [--json]
Draws each FILE and reports what is wrong with it.</source>
        <translation>用法：shaderscope check FILE... [--json]
绘制每个 FILE 并报告其中的问题。</translation>
    </message>
    <message>
        <source>Print the findings as JSON on standard output.</source>
        <translation>将检查结果以 JSON 格式打印到标准输出。</translation>
    </message>
    <message>
        <source>Name at least one FILE to check.</source>
        <translation>请至少指定一个要检查的 FILE。</translation>
    </message>
    <message>
        <source>Usage: shaderscope convert FILE -o OUT.shaderscope | OUT.html
Writes FILE as one session or one web page that holds everything, and lists the files that it takes in.</source>
        <translation>用法：shaderscope convert FILE -o OUT.shaderscope | OUT.html
将 FILE 写为包含全部内容的单个会话或网页，并列出所嵌入的文件。</translation>
    </message>
    <message>
        <source>The session or the page to write.</source>
        <translation>要写入的会话或页面。</translation>
    </message>
    <message>
        <source>No page was written. %1</source>
        <translation>未写入页面。%1</translation>
    </message>
    <message>
        <source>Took in %1</source>
        <translation>已嵌入 %1</translation>
    </message>
    <message>
        <source>--set takes a uniform and its numbers, such as tint=1,0.5,0, not &quot;%1&quot;.</source>
        <translation>--set 需要一个 uniform 及其数值，例如 tint=1,0.5,0，而不是“%1”。</translation>
    </message>
    <message>
        <source>--set: %1 is a %2, which takes %3 numbers, not %4.</source>
        <translation>--set：%1 是 %2，需要 %3 个数，而不是 %4 个。</translation>
    </message>
    <message>
        <source>--set: %1 is a %2. %3</source>
        <translation>--set：%1 是 %2。%3</translation>
    </message>
    <message>
        <source>--set: no shader declares the uniform &quot;%1&quot;. There are: %2.</source>
        <translation>--set：没有着色器声明 uniform“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The time of the first frame (default: 0).</source>
        <translation>第一帧的时间（默认：0）。</translation>
    </message>
    <message>
        <source>How many frames to draw; the result is of the last (default: 1).</source>
        <translation>要绘制的帧数；结果取最后一帧（默认：1）。</translation>
    </message>
    <message>
        <source>Frames a second (default: 60).</source>
        <translation>每秒帧数（默认：60）。</translation>
    </message>
    <message>
        <source>Give a uniform a value. May be repeated.</source>
        <translation>为 uniform 赋值。可多次指定。</translation>
    </message>
    <message>
        <source>Look at this target, or this texture of one, in place of the canvas.</source>
        <translation>查看此目标或某个目标的此纹理，而不是画布。</translation>
    </message>
    <message>
        <source>Its layer or face (default: 0).</source>
        <translation>它的层或面（默认：0）。</translation>
    </message>
    <message>
        <source>--time takes seconds, such as 1.5, not &quot;%1&quot;.</source>
        <translation>--time 需要秒数，例如 1.5，而不是“%1”。</translation>
    </message>
    <message>
        <source>--frames takes a whole number from 1 up, not &quot;%1&quot;.</source>
        <translation>--frames 需要不小于 1 的整数，而不是“%1”。</translation>
    </message>
    <message>
        <source>--fps takes a number above 0, not &quot;%1&quot;.</source>
        <translation>--fps 需要大于 0 的数，而不是“%1”。</translation>
    </message>
    <message>
        <source>Which draw, from 0 (default: 0).</source>
        <translation>绘制的编号，从 0 开始（默认：0）。</translation>
    </message>
    <message>
        <source>There is no draw %1. Draws count from 0, and the session has %2.</source>
        <translation>绘制 %1 不存在。绘制从 0 开始编号，此会话共有 %2 个。</translation>
    </message>
    <message>
        <source>The pixel, counted from the bottom left.</source>
        <translation>像素的位置，从左下角算起。</translation>
    </message>
    <message>
        <source>Name a pixel with --at X,Y, counted from the bottom left.</source>
        <translation>请用 --at X,Y 指定像素，从左下角算起。</translation>
    </message>
    <message>
        <source>The pixel %1 is outside the canvas of %2 × %3.</source>
        <translation>像素 %1 位于 %2 × %3 的画布之外。</translation>
    </message>
    <message>
        <source>There is no target &quot;%1&quot; with a layer %2. The targets are: %3.</source>
        <translation>不存在带有第 %2 层的目标“%1”。现有目标：%3。</translation>
    </message>
    <message>
        <source>Usage: shaderscope examples
Lists the examples. Any command takes example:NAME as its FILE.</source>
        <translation>用法：shaderscope examples
列出示例。任何命令都可以用 example:NAME 作为 FILE。</translation>
    </message>
    <message>
        <source>List the &quot;Find the bug&quot; examples, which are broken on purpose.</source>
        <translation>列出“找出错误”示例，其中的错误是有意设置的。</translation>
    </message>
    <message>
        <source>examples takes no arguments.</source>
        <translation>examples 不接受参数。</translation>
    </message>
    <message>
        <source>Pixel (%1, %2) is (%3)</source>
        <translation>像素 (%1, %2) 为 (%3)</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>shader&apos;s output</source>
        <translation>着色器输出</translation>
    </message>
    <message>
        <source>pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Usage: shaderscope pixel FILE --at X,Y [--json]
Lists every clear and primitive that covered a pixel, and what came of each.</source>
        <translation>用法：shaderscope pixel FILE --at X,Y [--json]
列出覆盖某个像素的每次清除和每个图元，以及各自的结果。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>打印 JSON。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消。未写入任何内容。</translation>
    </message>
    <message>
        <source>Usage: shaderscope render FILE -o OUT
Draws FILE. OUT.png is the last frame; OUT####.png, OUT.mp4, OUT.webm and OUT.gif have them all.</source>
        <translation>用法：shaderscope render FILE -o OUT
绘制 FILE。OUT.png 为最后一帧；OUT####.png、OUT.mp4、OUT.webm 和 OUT.gif 包含所有帧。</translation>
    </message>
    <message>
        <source>The picture, the numbered pictures or the video to write.</source>
        <translation>要写入的图片、图片序列或视频。</translation>
    </message>
    <message>
        <source>Keep the canvas&apos;s transparency.</source>
        <translation>保留画布的透明度。</translation>
    </message>
    <message>
        <source>draw %1: %2</source>
        <translation>绘制 %1：%2</translation>
    </message>
    <message>
        <source>Fix: %1.</source>
        <translation>修复：%1。</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>管线</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>每一帧</translation>
    </message>
    <message>
        <source>Set-up, once</source>
        <translation>初始化（仅一次）</translation>
    </message>
    <message>
        <source>Usage: shaderscope state FILE [--draw N] [--json | --code | -o OUT.svg]
Prints the WebGL state of a draw, its counts at each stage of the pipeline, and the calls that lead to it.</source>
        <translation>用法：shaderscope state FILE [--draw N] [--json | --code | -o OUT.svg]
打印某次绘制的 WebGL 状态、管线各阶段的计数，以及形成该状态的调用。</translation>
    </message>
    <message>
        <source>Print JavaScript that draws the whole frame on a page&apos;s canvas.</source>
        <translation>打印可在页面画布上绘制整帧的 JavaScript。</translation>
    </message>
    <message>
        <source>Save the diagram, as SVG or PNG.</source>
        <translation>将状态图保存为 SVG 或 PNG。</translation>
    </message>
    <message>
        <source>Use the dark theme for the diagram.</source>
        <translation>状态图使用深色主题。</translation>
    </message>
    <message>
        <source>Choose one of --json, --code and -o.</source>
        <translation>--json、--code 和 -o 只能选择一个。</translation>
    </message>
    <message>
        <source>Draw %1 is hidden, so no call is made for it.</source>
        <translation>绘制 %1 已隐藏，因此不会为它发出调用。</translation>
    </message>
    <message>
        <source>Position: (%1)</source>
        <translation>位置：(%1)</translation>
    </message>
    <message>
        <source>Color: (%1)</source>
        <translation>颜色：(%1)</translation>
    </message>
    <message>
        <source>Usage: shaderscope trace FILE (--at X,Y | --vertex N) [--draw N] [--json]
Prints each step of one fragment&apos;s or one vertex&apos;s shader, with the values that the driver computed.</source>
        <translation>用法：shaderscope trace FILE (--at X,Y | --vertex N) [--draw N] [--json]
打印一个片元或一个顶点的着色器的每一步，以及驱动程序算出的值。</translation>
    </message>
    <message>
        <source>The vertex, as gl_VertexID counts.</source>
        <translation>顶点的编号，与 gl_VertexID 一致。</translation>
    </message>
    <message>
        <source>The vertex&apos;s instance (default: 0).</source>
        <translation>顶点所属的实例（默认：0）。</translation>
    </message>
    <message>
        <source>Name a pixel with --at X,Y, or a vertex with --vertex N.</source>
        <translation>请用 --at X,Y 指定像素，或用 --vertex N 指定顶点。</translation>
    </message>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Usage: shaderscope vertices FILE [--draw N] [--json | --csv]
Prints each vertex of a draw, from its bytes to clip space.</source>
        <translation>用法：shaderscope vertices FILE [--draw N] [--json | --csv]
打印某次绘制的每个顶点，从字节一直到裁剪空间。</translation>
    </message>
    <message>
        <source>Which instance, from 0 (default: 0).</source>
        <translation>实例的编号，从 0 开始（默认：0）。</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>打印 CSV。</translation>
    </message>
    <message>
        <source>Choose --json or --csv, not both.</source>
        <translation>--json 和 --csv 只能选择一个。</translation>
    </message>
    <message>
        <source>There is no instance %1. Instances count from 0, and the draw has %2.</source>
        <translation>实例 %1 不存在。实例从 0 开始编号，此绘制共有 %2 个。</translation>
    </message>
    <message>
        <source>Cannot write %1. %2</source>
        <translation>无法写入 %1。%2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The shader has changed meanwhile, so nothing was done.</source>
        <translation>着色器在此期间已更改，因此未执行任何操作。</translation>
    </message>
    <message>
        <source>Usage: shaderscope [FILE]                      open the window
       shaderscope --view FILE [--size WxH]    show the picture alone, and follow the file
       shaderscope examples                    list the examples
       shaderscope render FILE -o OUT.png      save a picture; also .mp4, .webm, .gif, ####.png
       shaderscope check FILE... [--json]      report what is wrong
       shaderscope vertices FILE [--draw N]    list a draw&apos;s vertices
       shaderscope state FILE [--draw N]       print or draw its WebGL state
       shaderscope pixel FILE --at X,Y         list what happened to a pixel
       shaderscope trace FILE --at X,Y         print each step of its shader
       shaderscope capture PAGE -o OUT         save a frame of a WebGL page as a session
       shaderscope convert FILE -o OUT         save a .shaderscope session or an .html page

FILE is a session, a Shadertoy export, a model, a fragment shader, a vertex and a
fragment shader, or example:NAME.
Each command has its own --help. Only the two windows need a display.</source>
        <translation>用法：shaderscope [FILE]                      打开窗口
      shaderscope --view FILE [--size WxH]    仅显示画面，并随文件更新
      shaderscope examples                    列出示例
      shaderscope render FILE -o OUT.png      保存图片；也支持 .mp4、.webm、.gif、####.png
      shaderscope check FILE... [--json]      报告问题
      shaderscope vertices FILE [--draw N]    列出某次绘制的顶点
      shaderscope state FILE [--draw N]       打印或画出它的 WebGL 状态
      shaderscope pixel FILE --at X,Y         列出某个像素的历史
      shaderscope trace FILE --at X,Y         打印其着色器的每一步
      shaderscope capture PAGE -o OUT         将 WebGL 页面的一帧保存为会话
      shaderscope convert FILE -o OUT         保存为 .shaderscope 会话或 .html 页面

FILE 可以是会话、Shadertoy 导出文件、模型、片元着色器、一对顶点和片元着色器，
或 example:NAME。
每个命令都有自己的 --help。只有两种窗口需要显示环境。</translation>
    </message>
    <message>
        <source>The window needs a display with OpenGL 3.3. The commands under --help need none.</source>
        <translation>窗口需要支持 OpenGL 3.3 的显示环境。--help 中列出的命令则不需要。</translation>
    </message>
    <message>
        <source>Shaderscope cannot start.</source>
        <translation>Shaderscope 无法启动。</translation>
    </message>
    <message>
        <source>The graphics driver was reset. Press Space to draw again.</source>
        <translation>显卡驱动程序已重置。按 Space 重新绘制。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Show the picture alone.</source>
        <translation>仅显示画面。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See --help.</source>
        <translation>“%1”既不是命令也不是文件。请参阅 --help。</translation>
    </message>
    <message>
        <source>--size goes with --view, or with a command.</source>
        <translation>--size 需与 --view 或某个命令一起使用。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>x, y, width, height</source>
        <translation>x、y、宽度、高度</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Type a part of a command&apos;s name</source>
        <translation>输入命令名称的一部分</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation>包含文件夹</translation>
    </message>
    <message>
        <source>#include looks beside its file, and then here. For LYGIA, add the folder that holds lygia.</source>
        <translation>#include 先在其文件所在处查找，然后在这里查找。要使用 LYGIA，请添加 lygia 所在的文件夹。</translation>
    </message>
    <message>
        <source>Media folders</source>
        <translation>媒体文件夹</translation>
    </message>
    <message>
        <source>Shadertoy&apos;s images are looked for beside an export, and then here.</source>
        <translation>Shadertoy 的图像先在导出文件所在处查找，然后在这里查找。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <translation>找出错误</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Capture the Page</source>
        <translation>捕获页面</translation>
    </message>
    <message>
        <source>&amp;Canvas:</source>
        <translation>画布(&amp;C)：</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>&amp;Wait after loading:</source>
        <translation>加载后等待(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Record uniforms for:</source>
        <translation>uniform 录制时长(&amp;R)：</translation>
    </message>
    <message>
        <source>Window w&amp;idth:</source>
        <translation>窗口宽度(&amp;I)：</translation>
    </message>
    <message>
        <source>Window &amp;height:</source>
        <translation>窗口高度(&amp;H)：</translation>
    </message>
    <message>
        <source>Compare with the Browser</source>
        <translation>与浏览器比较</translation>
    </message>
    <message>
        <source>The browser</source>
        <translation>浏览器</translation>
    </message>
    <message>
        <source>Shaderscope</source>
        <translation>Shaderscope</translation>
    </message>
    <message>
        <source>Magenta where they differ</source>
        <translation>不同之处显示为品红色</translation>
    </message>
    <message>
        <source>Edges may differ, since each rasterizer places its own samples.</source>
        <translation>边缘可能不同，因为各光栅化器的采样位置不一样。</translation>
    </message>
    <message>
        <source>In the &amp;Panels</source>
        <translation>在面板中(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As You &amp;Type</source>
        <translation>输入时(&amp;T)</translation>
    </message>
    <message>
        <source>On &amp;Save</source>
        <translation>保存时(&amp;S)</translation>
    </message>
    <message>
        <source>Only on Compile &amp;Now</source>
        <translation>仅在“立即编译”时(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;When to Compile</source>
        <translation>编译时机(&amp;W)</translation>
    </message>
    <message>
        <source>The graphics driver has stopped. Save your work, and start Shaderscope again.</source>
        <translation>显卡驱动程序已停止。请保存你的工作，然后重新启动 Shaderscope。</translation>
    </message>
    <message>
        <source>The graphics driver was reset, perhaps by a shader that took too long. Your work is as you left it. It is drawn again when you press Play.</source>
        <translation>显卡驱动程序已重置，可能是某个着色器耗时过长。你的工作保持原样，按“播放”后会重新绘制。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Unsaved work in %1 could not be recovered, and was left there. %2</source>
        <translation>无法恢复 %1 中未保存的工作，已将其留在原处。%2</translation>
    </message>
    <message>
        <source>swizzle</source>
        <translation>分量重排</translation>
    </message>
    <message>
        <source>component</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>keyword</source>
        <translation>关键字</translation>
    </message>
    <message>
        <source>new uniform</source>
        <translation>新 uniform</translation>
    </message>
    <message>
        <source>directive</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>The shader already uses the name &apos;%1&apos;.</source>
        <translation>着色器已使用名称“%1”。</translation>
    </message>
    <message>
        <source>The shader would no longer compile: %1</source>
        <translation>着色器将无法再编译：%1</translation>
    </message>
    <message>
        <source>A name has only the letters A to Z, digits and underscores, and starts with no digit.</source>
        <translation>名称只能包含字母 A 到 Z、数字和下划线，且不能以数字开头。</translation>
    </message>
    <message>
        <source>GLSL already has a meaning for &apos;%1&apos;.</source>
        <translation>“%1”在 GLSL 中已有含义。</translation>
    </message>
    <message>
        <source>Mend the errors of &apos;%1&apos; first, so that its draws can follow.</source>
        <translation>请先修正“%1”的错误，以便同步更新它的绘制。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must keep its name, since it is found by that.</source>
        <translation>“%1”不能改名，因为要靠这个名称来查找它。</translation>
    </message>
    <message>
        <source>Put the cursor on a name that the shader declares.</source>
        <translation>请将光标放在着色器声明的名称上。</translation>
    </message>
    <message>
        <source>Shadertoy already has a meaning for &apos;%1&apos;.</source>
        <translation>“%1”在 Shadertoy 中已有含义。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already means something else on line %2 of %3.</source>
        <translation>“%1”在 %3 的第 %2 行已有其他含义。</translation>
    </message>
    <message>
        <source>Switches on a part of WebGL that is optional.</source>
        <translation>启用 WebGL 的一项可选功能。</translation>
    </message>
    <message>
        <source>Makes a shader that has no text yet.</source>
        <translation>创建一个还没有源代码的着色器。</translation>
    </message>
    <message>
        <source>Gives the shader its text.</source>
        <translation>为着色器提供源代码。</translation>
    </message>
    <message>
        <source>Compiles the shader&apos;s text. A failure throws nothing.</source>
        <translation>编译着色器的源代码。失败时不会抛出异常。</translation>
    </message>
    <message>
        <source>Makes a program that has no shaders yet.</source>
        <translation>创建一个还没有着色器的程序。</translation>
    </message>
    <message>
        <source>Gives the program one of its two shaders.</source>
        <translation>为程序提供它的两个着色器之一。</translation>
    </message>
    <message>
        <source>Chooses the slot that an input will read once the program is linked.</source>
        <translation>选择程序链接后某个输入要读取的槽位。</translation>
    </message>
    <message>
        <source>Joins the shaders. The program now has attributes, uniforms and varyings.</source>
        <translation>将着色器链接在一起。此后程序便有了属性、uniform 和 varying。</translation>
    </message>
    <message>
        <source>Looks up a name in the program, to set it by later. It changes no state.</source>
        <translation>在程序中查找名称，供之后设置时使用。不改变任何状态。</translation>
    </message>
    <message>
        <source>Tells a uniform block which binding point to read.</source>
        <translation>指定 uniform 块读取哪个绑定点。</translation>
    </message>
    <message>
        <source>Chooses the program that draws, and whose uniforms are set.</source>
        <translation>选择用于绘制的程序，之后设置的也是它的 uniform。</translation>
    </message>
    <message>
        <source>Sets a uniform of the current program, which remembers it.</source>
        <translation>设置当前程序的一个 uniform，程序会记住它。</translation>
    </message>
    <message>
        <source>Makes an empty buffer.</source>
        <translation>创建一个空缓冲区。</translation>
    </message>
    <message>
        <source>Chooses the buffer that later calls mean. ARRAY_BUFFER is global; ELEMENT_ARRAY_BUFFER belongs to the vertex array.</source>
        <translation>选择后续调用所指的缓冲区。ARRAY_BUFFER 是全局的；ELEMENT_ARRAY_BUFFER 属于顶点数组。</translation>
    </message>
    <message>
        <source>Copies bytes into the buffer that is bound. It names no buffer itself.</source>
        <translation>将字节复制到已绑定的缓冲区。它本身不指定缓冲区。</translation>
    </message>
    <message>
        <source>Puts a part of a buffer on a binding point, for uniform blocks.</source>
        <translation>将缓冲区的一部分放到绑定点上，供 uniform 块使用。</translation>
    </message>
    <message>
        <source>Makes a vertex array, with every slot disabled.</source>
        <translation>创建一个顶点数组，其所有槽位均为禁用。</translation>
    </message>
    <message>
        <source>Chooses the vertex array: all slots and the index buffer at once.</source>
        <translation>选择顶点数组：一次选定所有槽位和索引缓冲区。</translation>
    </message>
    <message>
        <source>The slot remembers this layout, and the buffer that ARRAY_BUFFER holds right now.</source>
        <translation>槽位会记住此布局，以及此刻绑定在 ARRAY_BUFFER 上的缓冲区。</translation>
    </message>
    <message>
        <source>Makes the slot read its buffer, in place of a constant.</source>
        <translation>让槽位读取其缓冲区，而不是使用常量。</translation>
    </message>
    <message>
        <source>Makes the slot give its constant.</source>
        <translation>让槽位给出其常量。</translation>
    </message>
    <message>
        <source>Makes the slot move on by instance, not by vertex.</source>
        <translation>让槽位按实例而不是按顶点前进。</translation>
    </message>
    <message>
        <source>Sets what a slot gives while it is disabled. No vertex array remembers this.</source>
        <translation>设置槽位禁用时给出的值。顶点数组不会记住此值。</translation>
    </message>
    <message>
        <source>Makes a texture that has no texels yet.</source>
        <translation>创建一个还没有纹素的纹理。</translation>
    </message>
    <message>
        <source>Chooses the texture unit that later calls mean.</source>
        <translation>选择后续调用所指的纹理单元。</translation>
    </message>
    <message>
        <source>Puts a texture on the active unit, or takes it off with null.</source>
        <translation>将纹理放到活动单元上，或用 null 将其取下。</translation>
    </message>
    <message>
        <source>Sets how later uploads read their pixels.</source>
        <translation>设置后续上传读取像素的方式。</translation>
    </message>
    <message>
        <source>Copies pixels into the texture on the active unit.</source>
        <translation>将像素复制到活动单元上的纹理中。</translation>
    </message>
    <message>
        <source>Makes the smaller copies that a MIPMAP filter needs.</source>
        <translation>生成 MIPMAP 过滤所需的缩小副本。</translation>
    </message>
    <message>
        <source>Sets how the texture on the active unit is read. The texture remembers it.</source>
        <translation>设置活动单元上纹理的读取方式。纹理会记住此设置。</translation>
    </message>
    <message>
        <source>Replaces texels of the texture on the active unit.</source>
        <translation>替换活动单元上纹理的纹素。</translation>
    </message>
    <message>
        <source>Copies what has been drawn into the texture on the active unit.</source>
        <translation>将已绘制的内容复制到活动单元上的纹理中。</translation>
    </message>
    <message>
        <source>Makes a sampler object, with a new texture&apos;s settings.</source>
        <translation>创建一个采样器对象，其设置与新建纹理相同。</translation>
    </message>
    <message>
        <source>Sets how textures are read through this sampler object.</source>
        <translation>设置通过此采样器对象读取纹理的方式。</translation>
    </message>
    <message>
        <source>Makes a unit read its textures by these settings, or by their own with null.</source>
        <translation>让单元按这些设置读取纹理；为 null 时则按纹理自身的设置。</translation>
    </message>
    <message>
        <source>Makes a framebuffer that has no textures yet.</source>
        <translation>创建一个还没有纹理的帧缓冲区。</translation>
    </message>
    <message>
        <source>Chooses where draws and clears go. null is the canvas.</source>
        <translation>选择绘制和清除的去向。null 表示画布。</translation>
    </message>
    <message>
        <source>Gives the bound framebuffer a texture to draw to.</source>
        <translation>为已绑定的帧缓冲区提供一个用于接收绘制的纹理。</translation>
    </message>
    <message>
        <source>Sends each output of the fragment shader to an attachment.</source>
        <translation>将片元着色器的每个输出送往一个附件。</translation>
    </message>
    <message>
        <source>Chooses the attachment that copies are made from.</source>
        <translation>选择作为复制来源的附件。</translation>
    </message>
    <message>
        <source>Switches one stage of the pipeline on or off for all later calls.</source>
        <translation>为后续所有调用开启或关闭管线的某个阶段。</translation>
    </message>
    <message>
        <source>Sets the box of pixels that clip space is stretched over.</source>
        <translation>设置裁剪空间所铺满的像素矩形。</translation>
    </message>
    <message>
        <source>Sets the box that the scissor test lets through.</source>
        <translation>设置剪刀测试允许通过的矩形。</translation>
    </message>
    <message>
        <source>Chooses which of red, green, blue and alpha are written.</source>
        <translation>选择写入红、绿、蓝和 alpha 中的哪些通道。</translation>
    </message>
    <message>
        <source>Chooses which triangles culling skips.</source>
        <translation>选择剔除哪些三角形。</translation>
    </message>
    <message>
        <source>Chooses the winding of the triangles that count as facing the viewer.</source>
        <translation>选择哪种环绕方向的三角形算作朝向观察者。</translation>
    </message>
    <message>
        <source>Chooses the comparison of the depth test.</source>
        <translation>选择深度测试的比较方式。</translation>
    </message>
    <message>
        <source>Chooses whether depths are stored, by clears too.</source>
        <translation>选择是否存储深度，对清除同样有效。</translation>
    </message>
    <message>
        <source>Sets the depths of the near and the far plane.</source>
        <translation>设置近平面和远平面的深度。</translation>
    </message>
    <message>
        <source>Sets what is added to a triangle&apos;s depth.</source>
        <translation>设置加到三角形深度上的值。</translation>
    </message>
    <message>
        <source>Chooses the stencil bits that may change, by clears too.</source>
        <translation>选择允许改变的模板位，对清除同样有效。</translation>
    </message>
    <message>
        <source>Sets the stencil test&apos;s comparison, reference and mask.</source>
        <translation>设置模板测试的比较方式、参考值和掩码。</translation>
    </message>
    <message>
        <source>Sets what the tests&apos; outcomes do to the stored stencil value.</source>
        <translation>设置各种测试结果如何影响已存储的模板值。</translation>
    </message>
    <message>
        <source>Chooses how blending combines its two values.</source>
        <translation>选择混合时如何合并两个值。</translation>
    </message>
    <message>
        <source>Sets the weights of the fragment and of what is there.</source>
        <translation>设置片元和已有内容各自的权重。</translation>
    </message>
    <message>
        <source>Sets what the CONSTANT blend factors stand for.</source>
        <translation>设置 CONSTANT 混合因子所代表的值。</translation>
    </message>
    <message>
        <source>Sets the color that clear will use. It draws nothing.</source>
        <translation>设置 clear 将使用的颜色。它不绘制任何内容。</translation>
    </message>
    <message>
        <source>Sets the depth that clear will use.</source>
        <translation>设置 clear 将使用的深度。</translation>
    </message>
    <message>
        <source>Sets the stencil value that clear will use.</source>
        <translation>设置 clear 将使用的模板值。</translation>
    </message>
    <message>
        <source>Fills the buffers that it names with the clear values.</source>
        <translation>用清除值填充指定的缓冲区。</translation>
    </message>
    <message>
        <source>Runs the current program on the vertices in order, under all the state that is set.</source>
        <translation>在已设置的全部状态下，按顺序对各顶点运行当前程序。</translation>
    </message>
    <message>
        <source>Runs the current program on the vertices that the index buffer names, under all the state that is set.</source>
        <translation>在已设置的全部状态下，对索引缓冲区指定的顶点运行当前程序。</translation>
    </message>
    <message>
        <source>There is no room for a browser&apos;s profile in %1.</source>
        <translation>%1 中没有空间存放浏览器配置文件。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>The browser stopped. %1</source>
        <translation>浏览器已停止。%1</translation>
    </message>
    <message>
        <source>The page&apos;s data is past the limit of %1 MiB.</source>
        <translation>页面的数据超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The browser refused %1: %2</source>
        <translation>浏览器拒绝了 %1：%2</translation>
    </message>
    <message>
        <source>%1, never drawn</source>
        <translation>%1，从未绘制</translation>
    </message>
    <message>
        <source>This is one frame: the next ones differ in more than uniforms.</source>
        <translation>这只是一帧：后续各帧的差别不止于 uniform。</translation>
    </message>
    <message>
        <source>This is one frame.</source>
        <translation>这只是一帧。</translation>
    </message>
    <message>
        <source>The page makes no draw call. If it draws later, wait longer.</source>
        <translation>页面没有发出绘制调用。如果它稍后才绘制，请延长等待时间。</translation>
    </message>
    <message>
        <source>The page makes no draw call, perhaps because it does not get %1.</source>
        <translation>页面没有发出绘制调用，可能是因为未能获取 %1。</translation>
    </message>
    <message>
        <source>The page has drawn nothing.</source>
        <translation>页面没有绘制任何内容。</translation>
    </message>
    <message>
        <source>The page makes no WebGL canvas.</source>
        <translation>页面没有创建 WebGL 画布。</translation>
    </message>
    <message>
        <source>If it makes one later, wait longer.</source>
        <translation>如果它稍后才创建，请延长等待时间。</translation>
    </message>
    <message>
        <source>There is no canvas %1. They count from 0, and the page has %2.</source>
        <translation>画布 %1 不存在。画布从 0 开始编号，此页面共有 %2 个。</translation>
    </message>
    <message>
        <source>Running a page needs Chromium, Chrome or Edge, and none was found. On Debian, install one with &quot;sudo apt install chromium&quot;.</source>
        <translation>运行页面需要 Chromium、Chrome 或 Edge，但均未找到。在 Debian 上，可用“sudo apt install chromium”安装。</translation>
    </message>
    <message>
        <source>These are only the shaders in its script tags.</source>
        <translation>这些只是其 script 标签中的着色器。</translation>
    </message>
    <message>
        <source>The page did not answer within %1 s. Does a loop in it never end?</source>
        <translation>页面在 %1 秒内没有响应。其中是否有死循环？</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Cannot capture %1. %2</source>
        <translation>无法捕获 %1。%2</translation>
    </message>
    <message>
        <source>%1 is hidden, or does not lie under the root folder.</source>
        <translation>%1 是隐藏的，或不在根文件夹之下。</translation>
    </message>
    <message>
        <source>The page looks up the uniform &quot;%1&quot;, which &apos;%2&apos; does not declare.</source>
        <translation>页面查找了 uniform“%1”，但“%2”并未声明它。</translation>
    </message>
    <message>
        <source>The page looks up the attribute &quot;%1&quot;, which &apos;%2&apos; does not declare.</source>
        <translation>页面查找了属性“%1”，但“%2”并未声明它。</translation>
    </message>
    <message>
        <source>The nearest name is &quot;%1&quot;.</source>
        <translation>最接近的名称是“%1”。</translation>
    </message>
    <message>
        <source>. Call useProgram with its program first.</source>
        <translation>。请先对其所属程序调用 useProgram。</translation>
    </message>
    <message>
        <source>The page asks for %1, and does not get it.</source>
        <translation>页面请求了 %1，但未能获取。</translation>
    </message>
    <message>
        <source>The page asks for %1, which lies above its root folder.</source>
        <translation>页面请求了 %1，但它位于根文件夹之外。</translation>
    </message>
    <message>
        <source>getContext(&quot;%1&quot;) gives null. The names are &quot;webgl&quot; and &quot;webgl2&quot;.</source>
        <translation>getContext(&quot;%1&quot;) 返回 null。正确的名称是 &quot;webgl&quot; 和 &quot;webgl2&quot;。</translation>
    </message>
    <message>
        <source>A session cannot hold all that the page uses: %1.</source>
        <translation>会话无法容纳页面用到的全部内容：%1。</translation>
    </message>
    <message>
        <source>The page reads pixels back, so its result may not be on the canvas.</source>
        <translation>页面会回读像素，因此其结果可能不在画布上。</translation>
    </message>
    <message>
        <source>The frame builds on more than %1 earlier steps. Only the last are kept.</source>
        <translation>此帧依赖之前 %1 个以上的步骤。仅保留了最近的部分。</translation>
    </message>
    <message>
        <source>%1 gets undefined for a constant, which counts as 0. Is its name misspelled?</source>
        <translation>%1 收到的某个常量是 undefined，会被当作 0。名称是否拼错了？</translation>
    </message>
    <message>
        <source>bufferData gets a plain array, and takes it for a size. Give it a typed array, such as a Float32Array.</source>
        <translation>bufferData 收到了普通数组，并把它当成了大小。请传入类型化数组，例如 Float32Array。</translation>
    </message>
    <message>
        <source>bufferData gets a Float64Array, which no attribute can read. Give it a Float32Array.</source>
        <translation>bufferData 收到了 Float64Array，而属性无法读取这种类型。请传入 Float32Array。</translation>
    </message>
    <message>
        <source>The page has given WebGL more than the limit of 320 MiB of data.</source>
        <translation>页面交给 WebGL 的数据超过了 320 MiB 的上限。</translation>
    </message>
    <message>
        <source>a clear of some stencil bits only</source>
        <translation>只清除部分模板位</translation>
    </message>
    <message>
        <source>blitFramebuffer of depth or stencil</source>
        <translation>对深度或模板执行 blitFramebuffer</translation>
    </message>
    <message>
        <source>%1 with the format %2</source>
        <translation>使用 %2 格式的 %1</translation>
    </message>
    <message>
        <source>mip levels of its own, which are generated here</source>
        <translation>自带的 mip 级别（此处改为自动生成）</translation>
    </message>
    <message>
        <source>%1 from a buffer</source>
        <translation>来源为缓冲区的 %1</translation>
    </message>
    <message>
        <source>%1 with the type %2</source>
        <translation>使用 %2 类型的 %1</translation>
    </message>
    <message>
        <source>%1 on a texture that it has drawn to</source>
        <translation>对已绘制过的纹理执行 %1</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>使用 %2 的 %1</translation>
    </message>
    <message>
        <source>a mip level as a target</source>
        <translation>以 mip 级别作为目标</translation>
    </message>
    <message>
        <source>a multisampled renderbuffer, which has one sample here</source>
        <translation>多重采样的渲染缓冲区（此处只有一个样本）</translation>
    </message>
    <message>
        <source>drawBuffers with a gap</source>
        <translation>带空位的 drawBuffers</translation>
    </message>
    <message>
        <source>The page crashed the browser&apos;s tab.</source>
        <translation>页面导致浏览器标签页崩溃。</translation>
    </message>
    <message>
        <source>The page could not be recorded: %1</source>
        <translation>无法录制页面：%1</translation>
    </message>
    <message>
        <source>The browser could not load it: %1.</source>
        <translation>浏览器无法加载它：%1。</translation>
    </message>
    <message>
        <source>global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Most calls name no object. They act on the one that is bound here.</source>
        <translation>大多数调用不指定对象，而是作用于绑定在这里的对象。</translation>
    </message>
    <message>
        <source>useProgram: the shaders that run.</source>
        <translation>useProgram：要运行的着色器。</translation>
    </message>
    <message>
        <source>bindBuffer: the buffer that bufferData fills and vertexAttribPointer remembers. Drawing ignores it.</source>
        <translation>bindBuffer：由 bufferData 填充、被 vertexAttribPointer 记住的缓冲区。绘制时不会用到此绑定。</translation>
    </message>
    <message>
        <source>bindVertexArray: where the attributes and the indices come from.</source>
        <translation>bindVertexArray：属性和索引的来源。</translation>
    </message>
    <message>
        <source>A vertex array remembers how each slot reads its buffer, and the index buffer.</source>
        <translation>顶点数组会记住每个槽位如何读取其缓冲区，以及索引缓冲区。</translation>
    </message>
    <message>
        <source>vertex array</source>
        <translation>顶点数组</translation>
    </message>
    <message>
        <source>The default one</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>The buffer of indices that drawElements reads.</source>
        <translation>drawElements 读取的索引缓冲区。</translation>
    </message>
    <message>
        <source>Texture units</source>
        <translation>纹理单元</translation>
    </message>
    <message>
        <source>A texture is bound to a unit, and a sampler holds the unit&apos;s number.</source>
        <translation>纹理绑定到单元上，采样器则保存该单元的编号。</translation>
    </message>
    <message>
        <source>activeTexture: the unit that bindTexture and texParameteri act on.</source>
        <translation>activeTexture：bindTexture 和 texParameteri 所作用的单元。</translation>
    </message>
    <message>
        <source>pixelStorei: how the next upload reads its pixels.</source>
        <translation>pixelStorei：下一次上传读取像素的方式。</translation>
    </message>
    <message>
        <source>bindTexture: the texture on that unit.</source>
        <translation>bindTexture：该单元上的纹理。</translation>
    </message>
    <message>
        <source>bindSampler: its settings take the place of the texture&apos;s own.</source>
        <translation>bindSampler：它的设置会取代纹理自身的设置。</translation>
    </message>
    <message>
        <source>Uniform buffers</source>
        <translation>Uniform 缓冲区</translation>
    </message>
    <message>
        <source>A buffer is bound to a binding point, and a uniform block holds the point&apos;s number.</source>
        <translation>缓冲区绑定到绑定点上，uniform 块则保存该绑定点的编号。</translation>
    </message>
    <message>
        <source>bindBufferRange: the buffer on that binding point.</source>
        <translation>bindBufferRange：该绑定点上的缓冲区。</translation>
    </message>
    <message>
        <source>Bytes from the start of the buffer; a multiple of 256.</source>
        <translation>距缓冲区开头的字节数；须为 256 的倍数。</translation>
    </message>
    <message>
        <source>buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>A buffer is only bytes. What reads it decides what they mean.</source>
        <translation>缓冲区里只有字节，其含义由读取方决定。</translation>
    </message>
    <message>
        <source>The bytes from %1 on, as %2.</source>
        <translation>从 %1 开始的字节，按 %2 显示。</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>bufferData: all that the buffer holds.</source>
        <translation>bufferData：缓冲区的全部内容。</translation>
    </message>
    <message>
        <source>texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>A texture holds texels, and remembers how they are read.</source>
        <translation>纹理存放纹素，并记住它们的读取方式。</translation>
    </message>
    <message>
        <source>no texels</source>
        <translation>无纹素</translation>
    </message>
    <message>
        <source>texImage2D: the texels, and how they are stored.</source>
        <translation>texImage2D：纹素及其存储方式。</translation>
    </message>
    <message>
        <source>generateMipmap: make the smaller copies that a MIPMAP filter needs.</source>
        <translation>generateMipmap：生成 MIPMAP 过滤所需的缩小副本。</translation>
    </message>
    <message>
        <source>The diagram is too large for a PNG file. Save it as SVG.</source>
        <translation>状态图太大，无法保存为 PNG 文件。请保存为 SVG。</translation>
    </message>
    <message>
        <source>WebGL state</source>
        <translation>WebGL 状态</translation>
    </message>
    <message>
        <source>Made with Shaderscope</source>
        <translation>由 Shaderscope 制作</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>尚无</translation>
    </message>
    <message>
        <source>− hide %1 at default</source>
        <translation>− 隐藏 %1 个默认值</translation>
    </message>
    <message>
        <source>+ %1 at default</source>
        <translation>+ %1 个默认值</translation>
    </message>
    <message>
        <source>Values that are as WebGL starts with them are folded away.</source>
        <translation>与 WebGL 初始状态相同的值已折叠。</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>The picture so far.</source>
        <translation>到目前为止的画面。</translation>
    </message>
    <message>
        <source>framebuffer</source>
        <translation>帧缓冲区</translation>
    </message>
    <message>
        <source>A framebuffer sends draws to textures, which later draws can read.</source>
        <translation>帧缓冲区将绘制结果送入纹理，供后续绘制读取。</translation>
    </message>
    <message>
        <source>framebufferTexture2D: the texture that is drawn to.</source>
        <translation>framebufferTexture2D：接收绘制的纹理。</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>What is drawn to while no framebuffer is bound: colors, and perhaps depth and stencil values.</source>
        <translation>未绑定帧缓冲区时绘制的去向：包含颜色，可能还有深度值和模板值。</translation>
    </message>
    <message>
        <source>Fixed state</source>
        <translation>固定状态</translation>
    </message>
    <message>
        <source>These hold for every draw and clear until a call changes them.</source>
        <translation>这些状态对每次绘制和清除都有效，直到有调用更改它们。</translation>
    </message>
    <message>
        <source>bindFramebuffer: where draws go. null is the canvas.</source>
        <translation>bindFramebuffer：绘制的去向。null 表示画布。</translation>
    </message>
    <message>
        <source>shader</source>
        <translation>着色器</translation>
    </message>
    <message>
        <source>It runs once for each vertex, and says where that lies.</source>
        <translation>它对每个顶点运行一次，并给出顶点的位置。</translation>
    </message>
    <message>
        <source>It runs once for each fragment, and gives it a color.</source>
        <translation>它对每个片元运行一次，并给出片元的颜色。</translation>
    </message>
    <message>
        <source>1 line</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>no text</source>
        <translation>无源代码</translation>
    </message>
    <message>
        <source>not compiled</source>
        <translation>未编译</translation>
    </message>
    <message>
        <source>does not compile</source>
        <translation>编译失败</translation>
    </message>
    <message>
        <source>compiled</source>
        <translation>已编译</translation>
    </message>
    <message>
        <source>shaderSource gives a shader its text, and compileShader checks it.</source>
        <translation>shaderSource 为着色器提供源代码，compileShader 对其进行检查。</translation>
    </message>
    <message>
        <source>Here it is the built-in %1.</source>
        <translation>此处它是内置的 %1。</translation>
    </message>
    <message>
        <source>Here a transform stack makes it.</source>
        <translation>此处它由变换栈生成。</translation>
    </message>
    <message>
        <source>Here it is the size of a texture.</source>
        <translation>此处它是纹理的大小。</translation>
    </message>
    <message>
        <source>Here it is a recording.</source>
        <translation>此处它是录制的数据。</translation>
    </message>
    <message>
        <source>A sampler holds the number of a texture unit.</source>
        <translation>采样器保存纹理单元的编号。</translation>
    </message>
    <message>
        <source>The same for the whole draw; 0 until it is set.</source>
        <translation>在整次绘制中保持不变；设置之前为 0。</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>槽位 %1</translation>
    </message>
    <message>
        <source>An input holds a location: the number of the vertex array&apos;s slot that it reads.</source>
        <translation>输入保存一个 location，即它所读取的顶点数组槽位的编号。</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniform</translation>
    </message>
    <message>
        <source>Uniform blocks</source>
        <translation>Uniform 块</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>绑定点 %1</translation>
    </message>
    <message>
        <source>It reads %1 bytes from the buffer on this binding point.</source>
        <translation>它从此绑定点上的缓冲区读取 %1 字节。</translation>
    </message>
    <message>
        <source>Varyings</source>
        <translation>Varying</translation>
    </message>
    <message>
        <source>Each fragment gets the value of its primitive&apos;s last vertex.</source>
        <translation>每个片元得到其图元最后一个顶点的值。</translation>
    </message>
    <message>
        <source>Each fragment gets a blend of the values at its primitive&apos;s corners.</source>
        <translation>每个片元得到其图元各角上的值的混合。</translation>
    </message>
    <message>
        <source>program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Two shaders linked together, and the values of their uniforms.</source>
        <translation>链接在一起的两个着色器，以及它们的 uniform 的值。</translation>
    </message>
    <message>
        <source>attachShader: a program has one shader of each kind.</source>
        <translation>attachShader：程序的两种着色器各有一个。</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>fragment</source>
        <translation>片元</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>corner %1</source>
        <translation>角 %1</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>Choose one image for a texture, or six for a cube map.</source>
        <translation>请为纹理选择一张图像，或为立方体贴图选择六张。</translation>
    </message>
    <message>
        <source>%1 has no buffer.</source>
        <translation>%1 没有缓冲区。</translation>
    </message>
    <message>
        <source>No attribute of &apos;%1&apos; reads a buffer.</source>
        <translation>“%1”中没有读取缓冲区的属性。</translation>
    </message>
    <message>
        <source>Together they need a stride of %1; WebGL allows at most %2.</source>
        <translation>它们合起来需要的步长为 %1；WebGL 最多允许 %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds numbers of several types. Split it first.</source>
        <translation>“%1”含有多种类型的数。请先拆分。</translation>
    </message>
    <message>
        <source>%1 is not stored as floats.</source>
        <translation>%1 不是以浮点数存储的。</translation>
    </message>
    <message>
        <source>%1 holds %2, but normalized bytes only reach from -1 to 1.</source>
        <translation>%1 含有 %2，但归一化字节只能表示 -1 到 1。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Video needs the program ffmpeg, which was not found. On Debian or Ubuntu, install it with &quot;sudo apt install ffmpeg&quot;; elsewhere, see ffmpeg.org. Numbered pictures need no ffmpeg.</source>
        <translation>导出视频需要 ffmpeg 程序，但未找到。在 Debian 或 Ubuntu 上，可用“sudo apt install ffmpeg”安装；其他系统请参阅 ffmpeg.org。图片序列不需要 ffmpeg。</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 运行失败：%1</translation>
    </message>
    <message>
        <source>A desktop shader uses what WebGL does not have. %1</source>
        <translation>桌面版着色器使用了 WebGL 没有的功能。%1</translation>
    </message>
    <message>
        <source>%1 uses %2, which only WebGL 1 has, and the rest needs WebGL 2. Write it in GLSL ES 3.00.</source>
        <translation>%1 使用了只有 WebGL 1 才有的 %2，而其余部分需要 WebGL 2。请用 GLSL ES 3.00 改写。</translation>
    </message>
    <message>
        <source>It has an error. %1</source>
        <translation>其中有错误。%1</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of %1 × %2.</source>
        <translation>内存不足，无法生成 %1 × %2 的图片。</translation>
    </message>
    <message>
        <source>There is no example &quot;%1&quot;. The examples are: %2.</source>
        <translation>示例“%1”不存在。现有示例：%2。</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
    <message>
        <source>The material file &quot;%1&quot; is missing. The model is shown without it.</source>
        <translation>缺少材质文件“%1”。显示模型时将不使用它。</translation>
    </message>
    <message>
        <source>A face names a vertex that the model does not have.</source>
        <translation>某个面引用了模型中不存在的顶点。</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is too large, or no image that can be read. The model is shown without it.</source>
        <translation>纹理“%1”过大，或不是可读取的图像。显示模型时将不使用它。</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is missing. The model is shown without it.</source>
        <translation>缺少纹理“%1”。显示模型时将不使用它。</translation>
    </message>
    <message>
        <source>Its meshes are larger than the limit of %1 MiB.</source>
        <translation>其网格超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>It has no triangles, lines or points.</source>
        <translation>其中没有三角形、线或点。</translation>
    </message>
    <message>
        <source>Reading it takes longer than the limit of %1 s.</source>
        <translation>读取时间超过了 %1 秒的上限。</translation>
    </message>
    <message>
        <source>The model library, Assimp, crashed on it. The file is damaged, or needs more memory than there is.</source>
        <translation>模型库 Assimp 在读取时崩溃。文件已损坏，或所需内存超过了可用内存。</translation>
    </message>
    <message>
        <source>Line %1: the text ends after &quot;%2&quot;, before an array is complete.</source>
        <translation>第 %1 行：文本在“%2”之后结束，但数组尚不完整。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; makes an expression. Write its result as a number.</source>
        <translation>第 %1 行：“%2”构成了表达式。请把结果直接写成数字。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is outside the array. Give one array and no other numbers.</source>
        <translation>第 %1 行：“%2”在数组之外。请只给出一个数组，不要有其他数字。</translation>
    </message>
    <message>
        <source>Line %1: a comment after &quot;%2&quot; is never closed.</source>
        <translation>第 %1 行：“%2”之后的注释没有结束。</translation>
    </message>
    <message>
        <source>Line %1: a comma is missing before &quot;%2&quot;.</source>
        <translation>第 %1 行：“%2”之前缺少逗号。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; could be octal or decimal. Remove its leading zero.</source>
        <translation>第 %1 行：“%2”既可能是八进制也可能是十进制。请去掉前导零。</translation>
    </message>
    <message>
        <source>Line %1: write out each component of &quot;%2&quot;.</source>
        <translation>第 %1 行：请写出“%2”的每个分量。</translation>
    </message>
    <message>
        <source>Line %1: a cell is empty in &quot;%2&quot;, or in the rows above. Give each a number.</source>
        <translation>第 %1 行：“%2”或其上方的行中有空单元格。请为每个单元格填上数字。</translation>
    </message>
    <message>
        <source>Line %1: the comma before &quot;%2&quot; could separate two numbers or be part of one. Write decimals with a point, and no thousands separators or leading zeros.</source>
        <translation>第 %1 行：“%2”之前的逗号既可能分隔两个数，也可能是一个数的一部分。请用小数点书写小数，且不要使用千位分隔符或前导零。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; could be two numbers, or one with a decimal comma. Put a space after the comma, or write a decimal point.</source>
        <translation>第 %1 行：“%2”既可能是两个数，也可能是用逗号作小数点的一个数。请在逗号后加空格，或改用小数点。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; has a decimal comma, but other numbers have a point. Use one of the two.</source>
        <translation>第 %1 行：“%2”用逗号作小数点，而其他数用的是句点。请统一使用一种。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; could have a decimal mark or a thousands separator. Remove the separator, or write one more decimal.</source>
        <translation>第 %1 行：“%2”中的符号既可能是小数点，也可能是千位分隔符。请去掉分隔符，或多写一位小数。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a plain number, such as -1234.5.</source>
        <translation>第 %1 行：“%2”不是 -1234.5 这样的普通数字。</translation>
    </message>
    <message>
        <source>There are no numbers in the text.</source>
        <translation>文本中没有数字。</translation>
    </message>
    <message>
        <source>Cannot open %1: it is neither a session nor a shader in UTF-8 or UTF-16 text.</source>
        <translation>无法打开 %1：它既不是会话，也不是 UTF-8 或 UTF-16 文本格式的着色器。</translation>
    </message>
    <message>
        <source>%1 and %2 are not one vertex and one fragment shader.</source>
        <translation>%1 和 %2 不是一对顶点着色器和片元着色器。</translation>
    </message>
    <message>
        <source>%1 is a vertex shader. Open it together with its fragment shader.</source>
        <translation>%1 是顶点着色器。请将它与对应的片元着色器一起打开。</translation>
    </message>
    <message>
        <source>%1 is a web page. Make a session of it with &quot;shaderscope capture&quot;.</source>
        <translation>%1 是网页。请用“shaderscope capture”将它转为会话。</translation>
    </message>
    <message>
        <source>Name one session, one model, one Shadertoy export, one fragment shader, or a vertex and a fragment shader.</source>
        <translation>请指定一个会话、一个模型、一个 Shadertoy 导出文件、一个片元着色器，或一对顶点和片元着色器。</translation>
    </message>
    <message>
        <source>The session reads %1, which is outside its folder.</source>
        <translation>会话读取了位于其文件夹之外的 %1。</translation>
    </message>
    <message>
        <source>The text is neither a fragment shader nor a Shadertoy export.</source>
        <translation>该文本既不是片元着色器，也不是 Shadertoy 导出内容。</translation>
    </message>
    <message>
        <source>The JSON is damaged at line %1: %2.</source>
        <translation>JSON 在第 %1 行损坏：%2。</translation>
    </message>
    <message>
        <source>It holds no shader, only Shadertoy&apos;s answer &quot;%1&quot;.</source>
        <translation>其中没有着色器，只有 Shadertoy 的响应“%1”。</translation>
    </message>
    <message>
        <source>It holds no Shadertoy shader.</source>
        <translation>其中没有 Shadertoy 着色器。</translation>
    </message>
    <message>
        <source>Its pass %1, of the type &quot;%2&quot;, has no code or is one more than Shadertoy allows.</source>
        <translation>其类型为“%2”的渲染遍 %1 没有代码，或超出了 Shadertoy 允许的数量。</translation>
    </message>
    <message>
        <source>It has no image pass.</source>
        <translation>其中没有图像渲染遍。</translation>
    </message>
    <message>
        <source>Name one of its shaders with # and a number or an id after the file&apos;s name:
%1</source>
        <translation>请在文件名后加上 # 和编号或 id，以指定其中一个着色器：
%1</translation>
    </message>
    <message>
        <source>The graphics driver could not read the vertices back.</source>
        <translation>显卡驱动程序无法回读顶点。</translation>
    </message>
    <message>
        <source>The draw has no vertices.</source>
        <translation>此绘制没有顶点。</translation>
    </message>
    <message>
        <source>The draw spans more than the %1 vertices that can be read back.</source>
        <translation>此绘制涉及的顶点超过了可回读的 %1 个。</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available through EGL. Install a graphics driver; on Debian, the packages libegl-mesa0 and libgl1-mesa-dri work without a GPU.</source>
        <translation>无法通过 EGL 使用 OpenGL 3.3。请安装显卡驱动程序；在 Debian 上，软件包 libegl-mesa0 和 libgl1-mesa-dri 无需 GPU 即可工作。</translation>
    </message>
    <message>
        <source>No draw reads it, so it is not made.</source>
        <translation>没有绘制读取它，因此未创建。</translation>
    </message>
    <message>
        <source>This loop was still running when the shader reached the graphics driver&apos;s own limit of loop turns. Does it ever end?</source>
        <translation>着色器达到显卡驱动程序自身的循环迭代上限时，此循环仍在运行。它会结束吗？</translation>
    </message>
    <message>
        <source>This loop was stopped when the shader had made its budget of %1 loop turns. Does it ever end?</source>
        <translation>着色器用完 %1 次循环迭代的预算后，此循环被终止。它会结束吗？</translation>
    </message>
    <message>
        <source>Raise the budget to %1</source>
        <translation>将预算提高到 %1</translation>
    </message>
    <message>
        <source>The graphics driver refuses the program: %1</source>
        <translation>显卡驱动程序拒绝了此程序：%1</translation>
    </message>
    <message>
        <source>The graphics driver has no room for a buffer of %1 bytes.</source>
        <translation>显卡驱动程序没有空间容纳 %1 字节的缓冲区。</translation>
    </message>
    <message>
        <source>The graphics driver cannot make a canvas of %1 × %2.</source>
        <translation>显卡驱动程序无法创建 %1 × %2 的画布。</translation>
    </message>
    <message>
        <source>The graphics driver reported an error while it drew the frame.</source>
        <translation>显卡驱动程序在绘制此帧时报告了错误。</translation>
    </message>
    <message>
        <source>The graphics driver has no room for a texture of %1 × %2 in %3.</source>
        <translation>显卡驱动程序没有空间容纳 %1 × %2 的 %3 纹理。</translation>
    </message>
    <message>
        <source>At %1 × %2 its targets need %3 MiB, which is past the limit of %4.</source>
        <translation>大小为 %1 × %2 时，其目标需要 %3 MiB，超过了上限 %4。</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw to the target &apos;%1&apos;.</source>
        <translation>显卡驱动程序无法绘制到目标“%1”。</translation>
    </message>
    <message>
        <source>#include takes a path in quotes, such as &quot;noise.glsl&quot;.</source>
        <translation>#include 需要带引号的路径，例如 &quot;noise.glsl&quot;。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither beside this file nor in an include folder (see the File menu, or -I).</source>
        <translation>“%1”既不在此文件所在处，也不在包含文件夹中（请参阅“文件”菜单或 -I）。</translation>
    </message>
    <message>
        <source>These files include each other in a cycle: %1.</source>
        <translation>这些文件相互循环包含：%1。</translation>
    </message>
    <message>
        <source>Includes are nested deeper than the limit of %1.</source>
        <translation>包含的嵌套深度超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>This version is not supported. Write &quot;#version 300 es&quot; or &quot;#version 330&quot;, or leave the line out for GLSL ES 1.00.</source>
        <translation>不支持此版本。请写“#version 300 es”或“#version 330”，或省略此行以使用 GLSL ES 1.00。</translation>
    </message>
    <message>
        <source>#version must be the very first line, with no comment or empty line above it.</source>
        <translation>#version 必须位于第一行，上方不能有注释或空行。</translation>
    </message>
    <message>
        <source>This expression has more than the limit of %1 operators.</source>
        <translation>此表达式的运算符超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>WebGL reserves names that start with webgl_ or _webgl_.</source>
        <translation>以 webgl_ 或 _webgl_ 开头的名称由 WebGL 保留。</translation>
    </message>
    <message>
        <source>%1 is read before anything is written to it. A browser gives 0; elsewhere it can be anything.</source>
        <translation>%1 在写入之前就被读取。浏览器会给出 0；在其他环境中可能是任意值。</translation>
    </message>
    <message>
        <source>The shader is longer than the limit of %1 MiB.</source>
        <translation>着色器的长度超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The shader cannot be translated for the driver: %1</source>
        <translation>无法为驱动程序转换此着色器：%1</translation>
    </message>
    <message>
        <source>This is read as desktop GLSL, since WebGL 1 refuses it: %1</source>
        <translation>已按桌面版 GLSL 解析，因为 WebGL 1 不接受它：%1</translation>
    </message>
    <message>
        <source>GLSL ES never turns an int into a float: write 1.0 for 1, or float(n).</source>
        <translation>GLSL ES 不会把 int 自动转换为 float：请把 1 写成 1.0，或使用 float(n)。</translation>
    </message>
    <message>
        <source>Add &quot;precision highp float;&quot; near the top.</source>
        <translation>请在开头附近添加“precision highp float;”。</translation>
    </message>
    <message>
        <source>In this version the function is called texture.</source>
        <translation>在此版本中，该函数名为 texture。</translation>
    </message>
    <message>
        <source>In this version, declare an output such as &quot;out vec4 outColor;&quot; and write to that.</source>
        <translation>在此版本中，请声明“out vec4 outColor;”这样的输出并写入它。</translation>
    </message>
    <message>
        <source>In this version, write in and out for attribute and varying.</source>
        <translation>在此版本中，请用 in 和 out 代替 attribute 和 varying。</translation>
    </message>
    <message>
        <source>Write attribute and varying for in and out, or start the shader with &quot;#version 300 es&quot;.</source>
        <translation>请用 attribute 和 varying 代替 in 和 out，或以“#version 300 es”作为着色器的开头。</translation>
    </message>
    <message>
        <source>GLSL ES 1.00 only has for loops with constant bounds. Use a large bound and break, or &quot;#version 300 es&quot;.</source>
        <translation>GLSL ES 1.00 只支持边界为常量的 for 循环。请使用较大的边界配合 break，或改用“#version 300 es”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs &quot;#version 300 es&quot;.</source>
        <translation>“%1”需要“#version 300 es”。</translation>
    </message>
    <message>
        <source>Is a &apos;;&apos; missing at the end of line %1?</source>
        <translation>第 %1 行末尾是否缺少“;”？</translation>
    </message>
    <message>
        <source>The character &apos;%1&apos; (U+%2) is only allowed in comments.</source>
        <translation>字符“%1”（U+%2）只能出现在注释中。</translation>
    </message>
    <message>
        <source>the shader ends too early; a &apos;}&apos; or &apos;;&apos; is missing</source>
        <translation>着色器过早结束；缺少“}”或“;”</translation>
    </message>
    <message>
        <source>syntax error: unexpected &apos;%1&apos;</source>
        <translation>语法错误：意外的“%1”</translation>
    </message>
    <message>
        <source>There is no main() function.</source>
        <translation>没有 main() 函数。</translation>
    </message>
    <message>
        <source>It would need the extension %1.</source>
        <translation>这需要扩展 %1。</translation>
    </message>
    <message>
        <source>The vertex shader is %1 and the fragment shader is %2. Both need the same #version.</source>
        <translation>顶点着色器是 %1，而片元着色器是 %2。两者的 #version 必须相同。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &quot;%2&quot; here, but &quot;%3&quot; on line %4 of the vertex shader. They must be the same.</source>
        <translation>“%1”在这里是“%2”，但在顶点着色器的第 %4 行是“%3”。两者必须相同。</translation>
    </message>
    <message>
        <source>The varying &apos;%1&apos; is read here, but the vertex shader does not declare it.</source>
        <translation>这里读取了 varying“%1”，但顶点着色器并未声明它。</translation>
    </message>
    <message>
        <source>The varying &apos;%1&apos; must be invariant in both shaders or in neither.</source>
        <translation>varying“%1”必须在两个着色器中都是 invariant，或者都不是。</translation>
    </message>
    <message>
        <source>%1 can only be invariant if the vertex shader declares %2 invariant.</source>
        <translation>只有顶点着色器将 %2 声明为 invariant 时，%1 才能是 invariant。</translation>
    </message>
    <message>
        <source>The uniform block &apos;%1&apos; has other members in the vertex shader.</source>
        <translation>uniform 块“%1”在顶点着色器中的成员与此不同。</translation>
    </message>
    <message>
        <source>A program can use at most %1 uniform blocks.</source>
        <translation>一个程序最多可使用 %1 个 uniform 块。</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; is an array, which WebGL does not have.</source>
        <translation>属性“%1”是数组，WebGL 不支持这种属性。</translation>
    </message>
    <message>
        <source>Location %1 of &apos;%2&apos; is taken, or past the last of %3.</source>
        <translation>“%2”的 location %1 已被占用，或超出了 %3 个的范围。</translation>
    </message>
    <message>
        <source>With &apos;%1&apos;, the attributes need more than the %2 locations that there are.</source>
        <translation>加上“%1”后，属性所需的 location 超过了现有的 %2 个。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds more than the limit of %2 numbers.</source>
        <translation>“%1”所含的数超过了 %2 个的上限。</translation>
    </message>
    <message>
        <source>With &apos;%1&apos;, the uniforms, inputs and outputs hold more than the limit of %2 numbers.</source>
        <translation>加上“%1”后，uniform、输入和输出所含的数超过了 %2 个的上限。</translation>
    </message>
    <message>
        <source>In GLSL ES 3.00, only a vertex shader can make all its outputs invariant.</source>
        <translation>在 GLSL ES 3.00 中，只有顶点着色器能将所有输出设为 invariant。</translation>
    </message>
    <message>
        <source>A struct cannot be defined in a parameter. Define it above the function.</source>
        <translation>不能在参数中定义结构体。请在函数上方定义。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already a parameter of this function.</source>
        <translation>“%1”已经是此函数的参数。</translation>
    </message>
    <message>
        <source>With &apos;%1&apos; in it, this is nested deeper than WebGL&apos;s limit of %2 structs.</source>
        <translation>包含“%1”后，嵌套深度超过了 WebGL 的 %2 层结构体上限。</translation>
    </message>
    <message>
        <source>In WebGL 2, ?: cannot choose between void calls. Use if and else.</source>
        <translation>在 WebGL 2 中，?: 不能在 void 调用之间选择。请使用 if 和 else。</translation>
    </message>
    <message>
        <source>gl_FrontFacing cannot be declared invariant.</source>
        <translation>gl_FrontFacing 不能声明为 invariant。</translation>
    </message>
    <message>
        <source>its array indices cannot be kept in range</source>
        <translation>无法将其数组索引限制在范围内</translation>
    </message>
    <message>
        <source>In WebGL, ?: cannot choose between structs or arrays. Use if and else.</source>
        <translation>在 WebGL 中，?: 不能在结构体或数组之间选择。请使用 if 和 else。</translation>
    </message>
    <message>
        <source>In WebGL 2, the comma operator cannot take a void call, an array or a struct that holds an array. Write separate statements.</source>
        <translation>在 WebGL 2 中，逗号运算符不能用于 void 调用、数组或含有数组的结构体。请分成多条语句。</translation>
    </message>
    <message>
        <source>A global&apos;s initializer cannot read &apos;%1&apos;. Give it its value in main().</source>
        <translation>全局变量的初始化表达式不能读取“%1”。请在 main() 中赋值。</translation>
    </message>
    <message>
        <source>A global&apos;s initializer cannot read a texture. Give it its value in main().</source>
        <translation>全局变量的初始化表达式不能读取纹理。请在 main() 中赋值。</translation>
    </message>
    <message>
        <source>A global&apos;s initializer cannot call &apos;%1&apos;. Give it its value in main().</source>
        <translation>全局变量的初始化表达式不能调用“%1”。请在 main() 中赋值。</translation>
    </message>
    <message>
        <source>A global&apos;s initializer cannot change a variable. Give it its value in main().</source>
        <translation>全局变量的初始化表达式不能修改变量。请在 main() 中赋值。</translation>
    </message>
    <message>
        <source>%1 arrives as %2</source>
        <translation>%1 传入时即为 %2</translation>
    </message>
    <message>
        <source>A constant expression that is used here gives %1, before the shader runs</source>
        <translation>这里用到的常量表达式在着色器运行前就得出 %1</translation>
    </message>
    <message>
        <source>%1 gives %2</source>
        <translation>%1 得出 %2</translation>
    </message>
    <message>
        <source>It first appears in %1, from an overflow, a uniform or a texture</source>
        <translation>它最早出现在 %1 中，来自溢出、uniform 或纹理</translation>
    </message>
    <message>
        <source>The color is NaN or infinite at the pixel (%2, %3).%1</source>
        <translation>像素 (%2, %3) 处的颜色为 NaN 或无穷大。%1</translation>
    </message>
    <message>
        <source>The color is NaN or infinite at %1 pixels, such as (%2, %3).</source>
        <translation>有 %1 个像素的颜色为 NaN 或无穷大，例如 (%2, %3)。</translation>
    </message>
    <message>
        <source>gl_Position is NaN or infinite for vertex %1.</source>
        <translation>顶点 %1 的 gl_Position 为 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>Nothing feeds %1, so every vertex gets (%2).</source>
        <translation>%1 没有数据来源，因此每个顶点都得到 (%2)。</translation>
    </message>
    <message>
        <source>The vertex array has %1, which the shader does not.</source>
        <translation>顶点数组中有 %1，但着色器中没有。</translation>
    </message>
    <message>
        <source>%1 points to &apos;%2&apos; but is not enabled, so every vertex gets (%3).</source>
        <translation>%1 指向“%2”但未启用，因此每个顶点都得到 (%3)。</translation>
    </message>
    <message>
        <source>Enable %1</source>
        <translation>启用 %1</translation>
    </message>
    <message>
        <source>%1 was never set, so it is 0.</source>
        <translation>%1 从未设置，因此为 0。</translation>
    </message>
    <message>
        <source>The draw sets %1, which the shaders do not have.</source>
        <translation>此绘制设置了 %1，但着色器中没有它。</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>near</source>
        <translation>近</translation>
    </message>
    <message>
        <source>far</source>
        <translation>远</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>后方</translation>
    </message>
    <message>
        <source>It is black on a transparent canvas. A page shows that over its own background, but here the background is black too.</source>
        <translation>它是画在透明画布上的黑色。页面会把它显示在自己的背景之上，但这里的背景也是黑色。</translation>
    </message>
    <message>
        <source>It is drawn, but in the color of the background, (%1).</source>
        <translation>它已绘制，但颜色与背景相同，都是 (%1)。</translation>
    </message>
    <message>
        <source>Clear to another color</source>
        <translation>清除为另一种颜色</translation>
    </message>
    <message>
        <source>It is drawn, and then the clear &apos;%1&apos; wipes it out.</source>
        <translation>它已绘制，但随后被清除步骤“%1”抹掉了。</translation>
    </message>
    <message>
        <source>Let &apos;%1&apos; keep the colors</source>
        <translation>让“%1”保留颜色</translation>
    </message>
    <message>
        <source>The color mask (%1) keeps its color from being written.</source>
        <translation>颜色掩码 (%1) 使它的颜色无法写入。</translation>
    </message>
    <message>
        <source>Write all channels</source>
        <translation>写入所有通道</translation>
    </message>
    <message>
        <source>Blending (%1, %2, %3) leaves the background as it is.</source>
        <translation>混合 (%1, %2, %3) 使背景保持不变。</translation>
    </message>
    <message>
        <source>Is the shader&apos;s alpha 0?</source>
        <translation>着色器的 alpha 是否为 0？</translation>
    </message>
    <message>
        <source>Turn blending off</source>
        <translation>关闭混合</translation>
    </message>
    <message>
        <source>%1 holds %2 values, so colors reach %3 where 1 is already the brightest. Divide them by 255.</source>
        <translation>%1 存放的是 %2 值，颜色因此高达 %3，而 1 就已是最亮。请将它们除以 255。</translation>
    </message>
    <message>
        <source>%1 reads %2 without normalizing, so colors reach %3 where 1 is already the brightest.</source>
        <translation>%1 读取 %2 时未归一化，颜色因此高达 %3，而 1 就已是最亮。</translation>
    </message>
    <message>
        <source>Normalize %1</source>
        <translation>归一化 %1</translation>
    </message>
    <message>
        <source>The draw &apos;%1&apos; is hidden.</source>
        <translation>绘制“%1”已隐藏。</translation>
    </message>
    <message>
        <source>Show the draw</source>
        <translation>显示此绘制</translation>
    </message>
    <message>
        <source>Every draw goes to a target, and none to the canvas.</source>
        <translation>所有绘制都输出到目标，没有一个输出到画布。</translation>
    </message>
    <message>
        <source>The draws write samples, but none of them leaves a color that differs from the background.</source>
        <translation>这些绘制写入了样本，但都没有留下与背景不同的颜色。</translation>
    </message>
    <message>
        <source>Every fragment fails the depth test, behind what earlier draws left.</source>
        <translation>所有片元都位于先前绘制的内容之后，未通过深度测试。</translation>
    </message>
    <message>
        <source>Every fragment fails the depth test: %1, the buffer is cleared to %2, and depthFunc is %3.</source>
        <translation>所有片元都未通过深度测试：%1，缓冲区被清除为 %2，而 depthFunc 为 %3。</translation>
    </message>
    <message>
        <source>the shader writes gl_FragDepth</source>
        <translation>着色器写入了 gl_FragDepth</translation>
    </message>
    <message>
        <source>the nearest is at %1</source>
        <translation>最近的片元深度为 %1</translation>
    </message>
    <message>
        <source>Clear the depth to 1</source>
        <translation>将深度清除为 1</translation>
    </message>
    <message>
        <source>Set depthFunc to %1</source>
        <translation>将 depthFunc 设为 %1</translation>
    </message>
    <message>
        <source>The viewport (%1) puts nothing on the canvas of %2 × %3.</source>
        <translation>视口 (%1) 使 %2 × %3 的画布上没有任何内容。</translation>
    </message>
    <message>
        <source>Use the whole canvas</source>
        <translation>使用整个画布</translation>
    </message>
    <message>
        <source>Every primitive in view is too small or too thin to cover a pixel.</source>
        <translation>视野内的图元都太小或太细，无法覆盖任何像素。</translation>
    </message>
    <message>
        <source>The scissor box (%1) lets no fragment through on the canvas of %2 × %3.</source>
        <translation>剪刀框 (%1) 使 %2 × %3 的画布上没有片元能够通过。</translation>
    </message>
    <message>
        <source>Turn the scissor test off</source>
        <translation>关闭剪刀测试</translation>
    </message>
    <message>
        <source>The fragment shader of &apos;%1&apos; discards every fragment.</source>
        <translation>“%1”的片元着色器丢弃了所有片元。</translation>
    </message>
    <message>
        <source>Alpha is 0, so alphaToCoverage lets no sample through.</source>
        <translation>alpha 为 0，因此 alphaToCoverage 不让任何样本通过。</translation>
    </message>
    <message>
        <source>Turn alphaToCoverage off</source>
        <translation>关闭 alphaToCoverage</translation>
    </message>
    <message>
        <source>Every fragment fails the stencil test, which is %1 with the reference %2.</source>
        <translation>所有片元都未通过模板测试，其比较方式为 %1，参考值为 %2。</translation>
    </message>
    <message>
        <source>%1 for front faces and %2 for back faces</source>
        <translation>%1（正面）和 %2（背面）</translation>
    </message>
    <message>
        <source>Turn the stencil test off</source>
        <translation>关闭模板测试</translation>
    </message>
    <message>
        <source>The draw has 0 instances.</source>
        <translation>此绘制的实例数为 0。</translation>
    </message>
    <message>
        <source>Draw one instance</source>
        <translation>绘制一个实例</translation>
    </message>
    <message>
        <source>Indices that restart the primitive leave too few vertices for %1.</source>
        <translation>重启图元的索引使剩余的顶点不足以构成 %1。</translation>
    </message>
    <message>
        <source>The count is %1, and %2 needs at least %3.</source>
        <translation>count 为 %1，而 %2 至少需要 %3。</translation>
    </message>
    <message>
        <source>Set the count to %1</source>
        <translation>将 count 设为 %1</translation>
    </message>
    <message>
        <source>gl_Position depends on %1: all zeros.</source>
        <translation>gl_Position 依赖于 %1：其值全为零。</translation>
    </message>
    <message>
        <source>gl_Position depends on %1: never set, and so all zeros.</source>
        <translation>gl_Position 依赖于 %1：从未设置，因此全为零。</translation>
    </message>
    <message>
        <source>Use the camera&apos;s matrices</source>
        <translation>使用相机的矩阵</translation>
    </message>
    <message>
        <source>Use the identity</source>
        <translation>使用单位矩阵</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>The vertex shader never writes gl_Position.</source>
        <translation>顶点着色器从未写入 gl_Position。</translation>
    </message>
    <message>
        <source>gl_Position is (0, 0, 0, 0) for every vertex, which is no place at all.</source>
        <translation>每个顶点的 gl_Position 都是 (0, 0, 0, 0)，这不对应任何位置。</translation>
    </message>
    <message>
        <source>gl_Position is (0, 0, 0, 0) for every vertex. Is a matrix in the uniform block &apos;%1&apos; all zeros?</source>
        <translation>每个顶点的 gl_Position 都是 (0, 0, 0, 0)。uniform 块“%1”中是否有全为零的矩阵？</translation>
    </message>
    <message>
        <source>gl_Position.w is 0 for every vertex. Under a perspective matrix, that is level with the camera: move the object along -z. Without one, w should be 1.</source>
        <translation>每个顶点的 gl_Position.w 都是 0。使用透视矩阵时，这表示与相机齐平：请沿 -z 移动物体。不使用时，w 应为 1。</translation>
    </message>
    <message>
        <source>Everything is behind the camera: w is %1. The camera looks along -z.</source>
        <translation>所有内容都在相机后方：w 为 %1。相机朝 -z 方向看。</translation>
    </message>
    <message>
        <source>The positions look like pixels (x is %1, y is %2), but clip space runs from -1 to 1.</source>
        <translation>这些位置看起来是像素坐标（x 为 %1，y 为 %2），但裁剪空间的范围是 -1 到 1。</translation>
    </message>
    <message>
        <source>Everything is off the left side</source>
        <translation>所有内容都超出了左边界</translation>
    </message>
    <message>
        <source>Everything is off the right side</source>
        <translation>所有内容都超出了右边界</translation>
    </message>
    <message>
        <source>Everything is below the bottom</source>
        <translation>所有内容都超出了下边界</translation>
    </message>
    <message>
        <source>Everything is above the top</source>
        <translation>所有内容都超出了上边界</translation>
    </message>
    <message>
        <source>Everything is nearer than the near plane</source>
        <translation>所有内容都比近平面更近</translation>
    </message>
    <message>
        <source>Everything is beyond the far plane</source>
        <translation>所有内容都比远平面更远</translation>
    </message>
    <message>
        <source>%1: %2 is %3, and must lie between -w and w, where w is %4.</source>
        <translation>%1：%2 为 %3，但必须介于 -w 与 w 之间，其中 w 为 %4。</translation>
    </message>
    <message>
        <source>Every primitive lies outside the clip volume, on several sides: x is %1, y is %2, z is %3 and w is %4.</source>
        <translation>所有图元都在裁剪体之外，分布在多侧：x 为 %1，y 为 %2，z 为 %3，w 为 %4。</translation>
    </message>
    <message>
        <source>Every triangle in view is culled, since cullFace is %1.</source>
        <translation>cullFace 为 %1，因此视野内的三角形全被剔除。</translation>
    </message>
    <message>
        <source>Cull the back faces</source>
        <translation>剔除背面</translation>
    </message>
    <message>
        <source>Every triangle in view (%1) faces away and is culled: its corners run %2 on screen, and frontFace is %3.</source>
        <translation>视野内的三角形（%1 个）都因背向观察者而被剔除：其各角在屏幕上按%2排列，而 frontFace 为 %3。</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>顺时针</translation>
    </message>
    <message>
        <source>counterclockwise</source>
        <translation>逆时针</translation>
    </message>
    <message>
        <source>Set frontFace to %1</source>
        <translation>将 frontFace 设为 %1</translation>
    </message>
    <message>
        <source>Every vertex lands on the same point, (%1).</source>
        <translation>所有顶点都落在同一点 (%1) 上。</translation>
    </message>
    <message>
        <source>Every primitive in view has zero size: its corners repeat, or lie on one line.</source>
        <translation>视野内的图元大小都为零：其各角重合或共线。</translation>
    </message>
    <message>
        <source>Set the %1 to %2</source>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was written as %2, but is read as %3.</source>
        <translation>“%1”按 %2 写入，却按 %3 读取。</translation>
    </message>
    <message>
        <source>%1 has a divisor, so it moves on by instance and not by vertex.</source>
        <translation>%1 设有除数，因此按实例而不是按顶点前进。</translation>
    </message>
    <message>
        <source>The picture matches the browser&apos;s in %1% of its pixels.</source>
        <translation>画面有 %1% 的像素与浏览器的一致。</translation>
    </message>
    <message>
        <source>The picture differs from the browser&apos;s: only %1% of its pixels agree.</source>
        <translation>画面与浏览器的不同：只有 %1% 的像素一致。</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>线</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>fragments</source>
        <translation>片元</translation>
    </message>
    <message>
        <source>Vertices in</source>
        <translation>顶点输入</translation>
    </message>
    <message>
        <source>indices</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>%1 × %2 instances</source>
        <translation>%1 × %2 个实例</translation>
    </message>
    <message>
        <source>What the draw call asks for. Attributes fetch each vertex&apos;s bytes from their buffers.</source>
        <translation>绘制调用所请求的内容。属性从各自的缓冲区中取出每个顶点的字节。</translation>
    </message>
    <message>
        <source>Vertex shader</source>
        <translation>顶点着色器</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>It gives each vertex a position and varyings. A vertex that several indices name counts once.</source>
        <translation>它为每个顶点给出位置和 varying。被多个索引引用的顶点只计一次。</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>图元装配</translation>
    </message>
    <message>
        <source>The mode joins the vertices into primitives.</source>
        <translation>绘制模式将顶点连接成图元。</translation>
    </message>
    <message>
        <source>Clip and cull</source>
        <translation>裁剪与剔除</translation>
    </message>
    <message>
        <source>%1 culled</source>
        <translation>%1 个被剔除</translation>
    </message>
    <message>
        <source>%1 clipped</source>
        <translation>%1 个被裁剪</translation>
    </message>
    <message>
        <source>%1 of no size</source>
        <translation>%1 个大小为零</translation>
    </message>
    <message>
        <source>%1 NaN</source>
        <translation>%1 个 NaN</translation>
    </message>
    <message>
        <source>Primitives are dropped when they lie outside the clip volume, face the culled way or have no size.</source>
        <translation>位于裁剪体之外、朝向被剔除的一侧或大小为零的图元会被舍弃。</translation>
    </message>
    <message>
        <source>Rasterizing</source>
        <translation>光栅化</translation>
    </message>
    <message>
        <source>4 to a pixel</source>
        <translation>每像素 4 个</translation>
    </message>
    <message>
        <source>Each primitive gives a fragment for every pixel that it covers.</source>
        <translation>图元为它覆盖的每个像素生成一个片元。</translation>
    </message>
    <message>
        <source>Fragment shader</source>
        <translation>片元着色器</translation>
    </message>
    <message>
        <source>%1 discarded</source>
        <translation>%1 个被丢弃</translation>
    </message>
    <message>
        <source>It gives each fragment a color, or discards it.</source>
        <translation>它为每个片元给出颜色，或将其丢弃。</translation>
    </message>
    <message>
        <source>Tests and blend</source>
        <translation>测试与混合</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 个未通过</translation>
    </message>
    <message>
        <source>Fragments that pass the scissor, stencil and depth tests are blended with what is there.</source>
        <translation>通过剪刀测试、模板测试和深度测试的片元会与已有内容混合。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>changed color</source>
        <translation>颜色有变化</translation>
    </message>
    <message>
        <source>The canvas or the target after this draw, and how many of its pixels the draw changed.</source>
        <translation>此次绘制之后的画布或目标，以及此次绘制改变了其中多少像素。</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>line</source>
        <translation>线</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Only the first %1 fragments are listed.</source>
        <translation>仅列出前 %1 个片元。</translation>
    </message>
    <message>
        <source>color to (%1)</source>
        <translation>颜色为 (%1)</translation>
    </message>
    <message>
        <source>depth to %1</source>
        <translation>深度为 %1</translation>
    </message>
    <message>
        <source>stencil to %1</source>
        <translation>模板值为 %1</translation>
    </message>
    <message>
        <source>Cleared nothing.</source>
        <translation>未清除任何内容。</translation>
    </message>
    <message>
        <source>Cleared %1.</source>
        <translation>已清除：%1。</translation>
    </message>
    <message>
        <source>Clear &apos;%1&apos;</source>
        <translation>清除“%1”</translation>
    </message>
    <message>
        <source>Point %1 of &apos;%2&apos;</source>
        <translation>“%2”的点 %1</translation>
    </message>
    <message>
        <source>Line %1 of &apos;%2&apos;</source>
        <translation>“%2”的线 %1</translation>
    </message>
    <message>
        <source>Triangle %1 of &apos;%2&apos;</source>
        <translation>“%2”的三角形 %1</translation>
    </message>
    <message>
        <source>%1, instance %2</source>
        <translation>%1，实例 %2</translation>
    </message>
    <message>
        <source>Culled: it faces away.</source>
        <translation>被剔除：它背向观察者。</translation>
    </message>
    <message>
        <source>Culled: it faces the viewer.</source>
        <translation>被剔除：它朝向观察者。</translation>
    </message>
    <message>
        <source>Scissored: outside the box (%1).</source>
        <translation>未通过剪刀测试：位于剪刀框 (%1) 之外。</translation>
    </message>
    <message>
        <source>Discarded by the fragment shader.</source>
        <translation>被片元着色器丢弃。</translation>
    </message>
    <message>
        <source>Failed the stencil test %2: the reference %1 against the stored %3.</source>
        <translation>未通过模板测试 %2：参考值为 %1，存储值为 %3。</translation>
    </message>
    <message>
        <source>Failed the depth test %2: %1 against the stored %3.</source>
        <translation>未通过深度测试 %2：深度为 %1，存储值为 %3。</translation>
    </message>
    <message>
        <source>Written, with blending</source>
        <translation>已混合写入</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>%1 of %2 samples</source>
        <translation>%2 个样本中的 %1 个</translation>
    </message>
    <message>
        <source>color mask %1</source>
        <translation>颜色掩码 %1</translation>
    </message>
    <message>
        <source>passed %2: depth %1 against the stored %3</source>
        <translation>通过 %2：深度为 %1，存储值为 %3</translation>
    </message>
    <message>
        <source>%1 (not followed past the first %2)</source>
        <translation>%1（仅跟踪前 %2 个）</translation>
    </message>
    <message>
        <source>Tracing needs OpenGL 4.3, which this graphics driver does not offer. Probes work without it.</source>
        <translation>跟踪需要 OpenGL 4.3，但此显卡驱动程序不支持。探针不受影响。</translation>
    </message>
    <message>
        <source>The trace was cut: a loop ran past the limit of loop turns.</source>
        <translation>跟踪已截断：某个循环超过了迭代上限。</translation>
    </message>
    <message>
        <source>The trace was cut after %1 values.</source>
        <translation>跟踪在 %1 个值之后截断。</translation>
    </message>
    <message>
        <source>The shader did not run there.</source>
        <translation>着色器未在该处运行。</translation>
    </message>
    <message>
        <source>The program &apos;%1&apos; has errors.</source>
        <translation>程序“%1”有错误。</translation>
    </message>
    <message>
        <source>The draw &apos;%1&apos; has no vertex %2 in instance %3.</source>
        <translation>绘制“%1”的实例 %3 中没有顶点 %2。</translation>
    </message>
    <message>
        <source>No primitive covers the pixel (%1, %2).</source>
        <translation>没有图元覆盖像素 (%1, %2)。</translation>
    </message>
    <message>
        <source>%1 stored</source>
        <translation>%1 存储值</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>past the end</source>
        <translation>超出末尾</translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation>NaN 或无穷大</translation>
    </message>
    <message>
        <source>clipped: %1</source>
        <translation>被裁剪：%1</translation>
    </message>
    <message>
        <source>front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>degenerate</source>
        <translation>退化</translation>
    </message>
    <message>
        <source>There is no variable here.</source>
        <translation>这里没有变量。</translation>
    </message>
    <message>
        <source>%1 has no value here while the shader runs: it is a constant, a macro or a type, or main() never gets to this code.</source>
        <translation>着色器运行时，%1 在这里没有值：它是常量、宏或类型，或者 main() 从不会执行到这段代码。</translation>
    </message>
    <message>
        <source>%1 holds no numbers.</source>
        <translation>%1 不含数值。</translation>
    </message>
    <message>
        <source>This shader is too large to trace: with each call expanded, it has more than %1 values to note, where a loop counts as %2. The driver could take minutes to compile that. Probes still work.</source>
        <translation>此着色器太大，无法跟踪：展开所有调用后，需要记录的值超过 %1 个（一个循环按 %2 个计）。驱动程序可能要花几分钟来编译。探针仍然可用。</translation>
    </message>
    <message>
        <source>Let &apos;%1&apos; keep its last frame</source>
        <translation>让“%1”保留上一帧</translation>
    </message>
    <message>
        <source>Switch to WebGL 2</source>
        <translation>切换到 WebGL 2</translation>
    </message>
    <message>
        <source>Set the %1 of %2 to %3</source>
        <translation>将 %2 的 %1 设为 %3</translation>
    </message>
    <message>
        <source>Set the draw&apos;s %1 to %2</source>
        <translation>将绘制的 %1 设为 %2</translation>
    </message>
    <message>
        <source>Read the buffer &apos;%1&apos;</source>
        <translation>读取缓冲区“%1”</translation>
    </message>
    <message>
        <source>Count in bytes: stride %1, offset %2</source>
        <translation>按字节计：步长 %1，偏移量 %2</translation>
    </message>
    <message>
        <source>Give %1 a float pointer</source>
        <translation>为 %1 使用浮点指针</translation>
    </message>
    <message>
        <source>Give %1 an integer pointer</source>
        <translation>为 %1 使用整数指针</translation>
    </message>
    <message>
        <source>Swap the stride and the offset of %1</source>
        <translation>交换 %1 的步长和偏移量</translation>
    </message>
    <message>
        <source>Set the divisor of %1 to %2</source>
        <translation>将 %1 的除数设为 %2</translation>
    </message>
    <message>
        <source>Draw without indices</source>
        <translation>不使用索引绘制</translation>
    </message>
    <message>
        <source>Set the block&apos;s offset to 0</source>
        <translation>将块的偏移量设为 0</translation>
    </message>
    <message>
        <source>Filter &apos;%1&apos; with NEAREST</source>
        <translation>对“%1”使用 NEAREST 过滤</translation>
    </message>
    <message>
        <source>Generate mipmaps for &apos;%1&apos;</source>
        <translation>为“%1”生成 mipmap</translation>
    </message>
    <message>
        <source>Clamp &apos;%1&apos;, and filter it without mipmaps</source>
        <translation>将“%1”钳制到边缘，且过滤时不使用 mipmap</translation>
    </message>
    <message>
        <source>Turn the comparison off</source>
        <translation>关闭比较</translation>
    </message>
    <message>
        <source>Compare with LEQUAL</source>
        <translation>使用 LEQUAL 比较</translation>
    </message>
    <message>
        <source>Set %1 to unit %2</source>
        <translation>将 %1 设为单元 %2</translation>
    </message>
    <message>
        <source>Bind &apos;%1&apos; to unit %2</source>
        <translation>将“%1”绑定到单元 %2</translation>
    </message>
    <message>
        <source>Without a comparison, a depth texture needs the filter NEAREST.</source>
        <translation>不做比较时，深度纹理需要使用 NEAREST 过滤。</translation>
    </message>
    <message>
        <source>In WebGL 1, a size that is no power of two (%1 × %2) needs CLAMP_TO_EDGE and a filter without mipmaps.</source>
        <translation>在 WebGL 1 中，非 2 的幂的大小（%1 × %2）需要 CLAMP_TO_EDGE 以及不使用 mipmap 的过滤方式。</translation>
    </message>
    <message>
        <source>Its minFilter is %1, but it has no mipmaps.</source>
        <translation>它的 minFilter 为 %1，但没有 mipmap。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is GLSL ES 3.00, which needs a WebGL 2 canvas.</source>
        <translation>“%1”是 GLSL ES 3.00，需要 WebGL 2 画布。</translation>
    </message>
    <message>
        <source>Count times instances is past the limit of %1 vertices.</source>
        <translation>count 与实例数的乘积超过了 %1 个顶点的上限。</translation>
    </message>
    <message>
        <source>The viewport or the scissor box has a negative size.</source>
        <translation>视口或剪刀框的大小为负。</translation>
    </message>
    <message>
        <source>The depth range starts past its end.</source>
        <translation>深度范围的起点大于终点。</translation>
    </message>
    <message>
        <source>WebGL cannot blend with a constant color and a constant alpha together.</source>
        <translation>WebGL 不能同时使用常量颜色和常量 alpha 进行混合。</translation>
    </message>
    <message>
        <source>The target &apos;%1&apos; has &apos;%2&apos; at location %3, but the fragment shader of &apos;%4&apos; writes no floats there.</source>
        <translation>目标“%1”在 location %3 处有“%2”，但“%4”的片元着色器没有向该处写入浮点数。</translation>
    </message>
    <message>
        <source>The fragment shader of &apos;%1&apos; writes no color, so nothing is drawn.</source>
        <translation>“%1”的片元着色器没有写入颜色，因此不会绘制任何内容。</translation>
    </message>
    <message>
        <source>The fragment shader of &apos;%1&apos; writes integers, but the canvas takes floats.</source>
        <translation>“%1”的片元着色器写入的是整数，但画布需要浮点数。</translation>
    </message>
    <message>
        <source>There is no vertex array &apos;%1&apos;.</source>
        <translation>顶点数组“%1”不存在。</translation>
    </message>
    <message>
        <source>%1 is enabled, but has no buffer.</source>
        <translation>%1 已启用，但没有缓冲区。</translation>
    </message>
    <message>
        <source>%1 reads the buffer &apos;%2&apos;, which does not exist.</source>
        <translation>%1 读取的缓冲区“%2”不存在。</translation>
    </message>
    <message>
        <source>The stride of %1 is %2; WebGL allows at most %3.</source>
        <translation>%1 的步长为 %2；WebGL 最多允许 %3。</translation>
    </message>
    <message>
        <source>The stride of %1 is %2 bytes. It must be a multiple of %3, the size of %4.</source>
        <translation>%1 的步长为 %2 字节。它必须是 %3（%4 的大小）的倍数。</translation>
    </message>
    <message>
        <source>The offset of %1 is %2 bytes. It must be a multiple of %3, the size of %4.</source>
        <translation>%1 的偏移量为 %2 字节。它必须是 %3（%4 的大小）的倍数。</translation>
    </message>
    <message>
        <source>%1 is %2, which needs size 4.</source>
        <translation>%1 是 %2，要求 size 为 4。</translation>
    </message>
    <message>
        <source>%1 has an integer pointer, which cannot read %2.</source>
        <translation>%1 使用整数指针，无法读取 %2。</translation>
    </message>
    <message>
        <source>%1 is %2 in the shader, but has an integer pointer to %3.</source>
        <translation>%1 在着色器中是 %2，却使用了指向 %3 的整数指针。</translation>
    </message>
    <message>
        <source>%1 is %2 in the shader, but its pointer turns %3 into floats. Make it an integer pointer.</source>
        <translation>%1 在着色器中是 %2，但它的指针会把 %3 转为浮点数。请改用整数指针。</translation>
    </message>
    <message>
        <source>First plus count is too large for WebGL.</source>
        <translation>first 与 count 之和对 WebGL 来说过大。</translation>
    </message>
    <message>
        <source>The draw uses indices, but the vertex array &apos;%1&apos; has no index buffer.</source>
        <translation>此绘制使用索引，但顶点数组“%1”没有索引缓冲区。</translation>
    </message>
    <message>
        <source>The offset %1 counts bytes, and must be a multiple of %2, the size of %3.</source>
        <translation>偏移量 %1 以字节计，必须是 %2（%3 的大小）的倍数。</translation>
    </message>
    <message>
        <source>%1 indices of type %2 from offset %3 need %4 bytes, but &apos;%5&apos; holds %6.</source>
        <translation>从偏移量 %3 开始的 %1 个 %2 类型的索引需要 %4 字节，但“%5”只有 %6 字节。</translation>
    </message>
    <message>
        <source>%1 reads bytes %2 to %3 for instance %4, but &apos;%5&apos; holds %6.</source>
        <translation>%1 为实例 %4 读取第 %2 到 %3 字节，但“%5”只有 %6 字节。</translation>
    </message>
    <message>
        <source>%1 reads bytes %2 to %3 for vertex %4, but &apos;%5&apos; holds %6.</source>
        <translation>%1 为顶点 %4 读取第 %2 到 %3 字节，但“%5”只有 %6 字节。</translation>
    </message>
    <message>
        <source>The uniform block &apos;%1&apos; has no buffer.</source>
        <translation>uniform 块“%1”没有缓冲区。</translation>
    </message>
    <message>
        <source>The offset of the uniform block &apos;%1&apos; must be a multiple of %2.</source>
        <translation>uniform 块“%1”的偏移量必须是 %2 的倍数。</translation>
    </message>
    <message>
        <source>The uniform block &apos;%1&apos; needs %2 bytes from offset %3, but &apos;%4&apos; holds %5. Under std140 its members start at: %6.</source>
        <translation>uniform 块“%1”需要从偏移量 %3 开始的 %2 字节，但“%4”只有 %5 字节。按 std140 布局，其成员的起始位置为：%6。</translation>
    </message>
    <message>
        <source>%1 names unit %2, but the units are 0 to %3.</source>
        <translation>%1 指定了单元 %2，但单元的范围是 0 到 %3。</translation>
    </message>
    <message>
        <source>%1 is a %2, which WebGL does not have.</source>
        <translation>%1 是 %2，WebGL 不支持此类型。</translation>
    </message>
    <message>
        <source>%1 (%2) and %3 (%4) both read unit %5.</source>
        <translation>%1（%2）和 %3（%4）都读取单元 %5。</translation>
    </message>
    <message>
        <source>No %1 texture is bound to unit %2.</source>
        <translation>单元 %2 上没有绑定 %1 纹理。</translation>
    </message>
    <message>
        <source>There is no texture &apos;%1&apos;.</source>
        <translation>纹理“%1”不存在。</translation>
    </message>
    <message>
        <source>%1 is a %2, but unit %3 has only &apos;%4&apos;, which is a %5.</source>
        <translation>%1 是 %2，但单元 %3 上只有“%4”，而它是 %5。</translation>
    </message>
    <message>
        <source>%1 is a %2, which needs a comparison, and &apos;%3&apos; has none.</source>
        <translation>%1 是 %2，需要设置比较方式，但“%3”没有设置。</translation>
    </message>
    <message>
        <source>%1 is a %2, but &apos;%3&apos; has a comparison, which needs a shadow sampler.</source>
        <translation>%1 是 %2，但“%3”设置了比较方式，需要使用阴影采样器。</translation>
    </message>
    <message>
        <source>%1 reads &apos;%2&apos;, which the draw also draws to through the target &apos;%3&apos;.</source>
        <translation>%1 读取“%2”，而此绘制同时又通过目标“%3”向它绘制。</translation>
    </message>
    <message>
        <source>The texture &apos;%1&apos; is incomplete. %2</source>
        <translation>纹理“%1”不完整。%2</translation>
    </message>
    <message>
        <source>%1 samples black. %2</source>
        <translation>%1 的采样结果为黑色。%2</translation>
    </message>
    <message>
        <source>%1 is never used, so the compiler removes it and getAttribLocation gives -1.</source>
        <translation>%1 从未使用，因此被编译器移除，getAttribLocation 会返回 -1。</translation>
    </message>
    <message>
        <source>%1 is never used, so the compiler removes it and getUniformLocation gives null.</source>
        <translation>%1 从未使用，因此被编译器移除，getUniformLocation 会返回 null。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is sound (%2), which is not played. It reads as silence.</source>
        <translation>“%1”是声音（%2），不会播放。读取结果为静音。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no image%2, so a generated one stands in.</source>
        <translation>“%1”没有图像%2，因此用生成的图像代替。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a video or a camera (%2), which is not played. A generated still stands in.</source>
        <translation>“%1”是视频或摄像头（%2），不会播放。已用生成的静态图像代替。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not on disk (%2), so a generated one of the same kind and size stands in.</source>
        <translation>“%1”不在磁盘上（%2），因此用生成的同类型、同大小的图像代替。</translation>
    </message>
    <message>
        <source>The sound pass is kept, but not played.</source>
        <translation>声音渲染遍会保留，但不会播放。</translation>
    </message>
    <message>
        <source>The draw makes POINTS, but the vertex shader of &apos;%1&apos; does not set gl_PointSize. Here they are one pixel; a browser may show none.</source>
        <translation>此绘制生成 POINTS，但“%1”的顶点着色器没有设置 gl_PointSize。这里的点为一个像素大小；浏览器中可能完全不显示。</translation>
    </message>
    <message>
        <source>The buffers hold %1 vertices, but an index of type %2 can name only the first %3. Larger numbers wrap around.</source>
        <translation>缓冲区中有 %1 个顶点，但 %2 类型的索引只能引用前 %3 个。更大的数会回绕。</translation>
    </message>
    <message>
        <source>The draw is hidden.</source>
        <translation>此绘制已隐藏。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a sound program, which is not run.</source>
        <translation>“%1”是声音程序，不会运行。</translation>
    </message>
    <message>
        <source>The draw has no program%1. In a page, call linkProgram and then useProgram.</source>
        <translation>此绘制没有程序%1。在页面中，请先调用 linkProgram，再调用 useProgram。</translation>
    </message>
    <message>
        <source>There is no program &apos;%1&apos;.</source>
        <translation>程序“%1”不存在。</translation>
    </message>
    <message>
        <source>Write %1 for %2</source>
        <translation>将 %2 改为 %1</translation>
    </message>
    <message>
        <source>Replace the look-alike characters</source>
        <translation>替换形似的字符</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot;</source>
        <translation>添加“%1”</translation>
    </message>
    <message>
        <source>Move #version to the first line</source>
        <translation>将 #version 移到第一行</translation>
    </message>
    <message>
        <source>Set gl_PointSize to 8</source>
        <translation>将 gl_PointSize 设为 8</translation>
    </message>
    <message>
        <source>One of its colors has no texture.</source>
        <translation>它的某个颜色附件没有纹理。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be made. %2</source>
        <translation>无法创建“%1”。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds the keyboard or the last frame, and cannot be drawn to.</source>
        <translation>“%1”存放的是键盘状态或上一帧，不能向它绘制。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, but depth needs a DEPTH format.</source>
        <translation>“%1”是 %2，但深度需要 DEPTH 格式。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, which colors cannot be drawn to.</source>
        <translation>“%1”是 %2，不能向它绘制颜色。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a cube map, which is square and cannot follow the canvas.</source>
        <translation>“%1”是立方体贴图，必须为正方形，不能跟随画布大小。</translation>
    </message>
    <message>
        <source>as large as the canvas</source>
        <translation>与画布一样大</translation>
    </message>
    <message>
        <source>The target &apos;%1&apos; is incomplete. %2</source>
        <translation>目标“%1”不完整。%2</translation>
    </message>
    <message>
        <source>It has no textures.</source>
        <translation>它没有纹理。</translation>
    </message>
    <message>
        <source>It can have at most %1 colors.</source>
        <translation>它最多只能有 %1 个颜色附件。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is attached twice.</source>
        <translation>“%1”被附加了两次。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, but &apos;%3&apos; is %4.</source>
        <translation>“%1”为 %2，但“%3”为 %4。</translation>
    </message>
    <message>
        <source>There is no target &apos;%1&apos;.</source>
        <translation>目标“%1”不存在。</translation>
    </message>
    <message>
        <source>There is no layer %1. Layers count from 0, and the target &apos;%2&apos; has %3.</source>
        <translation>第 %1 层不存在。层从 0 开始编号，目标“%2”共有 %3 层。</translation>
    </message>
    <message>
        <source>At %1 × %2 it is past the limit of %3 a side or %4 MiB.</source>
        <translation>大小为 %1 × %2，超过了边长 %3 或 %4 MiB 的上限。</translation>
    </message>
    <message>
        <source>Not all six faces have an image of one size.</source>
        <translation>六个面并非都有同样大小的图像。</translation>
    </message>
    <message>
        <source>It has been given no image.</source>
        <translation>尚未为它提供图像。</translation>
    </message>
    <message>
        <source>A cube map needs six square faces.</source>
        <translation>立方体贴图需要六个正方形的面。</translation>
    </message>
    <message>
        <source>A 2D texture has one image.</source>
        <translation>2D 纹理只有一张图像。</translation>
    </message>
    <message>
        <source>Its image cannot be decoded: %1.</source>
        <translation>无法解码它的图像：%1。</translation>
    </message>
    <message>
        <source>Its images differ in size.</source>
        <translation>它的各图像大小不一。</translation>
    </message>
    <message>
        <source>Its data must be UNSIGNED_BYTE, HALF_FLOAT or FLOAT.</source>
        <translation>它的数据必须是 UNSIGNED_BYTE、HALF_FLOAT 或 FLOAT。</translation>
    </message>
    <message>
        <source>A depth texture is only filled by drawing to it, and cannot be 3D.</source>
        <translation>深度纹理只能通过绘制来填充，且不能是 3D 纹理。</translation>
    </message>
    <message>
        <source>The keyboard and the last frame are 2D textures.</source>
        <translation>键盘和上一帧都是 2D 纹理。</translation>
    </message>
    <message>
        <source>Its size and format need %1 bytes, but its data holds %2.</source>
        <translation>按其大小和格式需要 %1 字节，但其数据有 %2 字节。</translation>
    </message>
    <message>
        <source>%1 does not fit %2, which holds whole numbers from %3 to %4.</source>
        <translation>%1 无法存入 %2，后者只能存放 %3 到 %4 的整数。</translation>
    </message>
    <message>
        <source>%1 is too large for %2.</source>
        <translation>%1 对 %2 来说过大。</translation>
    </message>
    <message>
        <source>The file and the line where a captured page made this call.</source>
        <translation>捕获的页面发出此调用时所在的文件和行。</translation>
    </message>
    <message>
        <source>Whose rules apply: WebGL 1&apos;s or 2&apos;s.</source>
        <translation>适用哪种规则：WebGL 1 还是 WebGL 2。</translation>
    </message>
    <message>
        <source>Keep four samples for each pixel, which smooths edges.</source>
        <translation>为每个像素保留四个样本，使边缘平滑。</translation>
    </message>
    <message>
        <source>Store alpha, through which a page would show.</source>
        <translation>存储 alpha，页面可透过它显示出来。</translation>
    </message>
    <message>
        <source>A page takes the colors as already multiplied by their alpha.</source>
        <translation>页面会认为颜色已经乘以各自的 alpha。</translation>
    </message>
    <message>
        <source>Have a depth buffer. Without one, the depth test always passes.</source>
        <translation>使用深度缓冲区。没有它时，深度测试总是通过。</translation>
    </message>
    <message>
        <source>Have a stencil buffer. Without one, the stencil test always passes.</source>
        <translation>使用模板缓冲区。没有它时，模板测试总是通过。</translation>
    </message>
    <message>
        <source>The typed array that the bytes were written as. Attributes may read them as another type.</source>
        <translation>写入这些字节时所用的类型化数组。属性可以按其他类型读取它们。</translation>
    </message>
    <message>
        <source>The vertex shader&apos;s input that this feeds.</source>
        <translation>由它提供数据的顶点着色器输入。</translation>
    </message>
    <message>
        <source>A matrix input takes one attribute for each column.</source>
        <translation>矩阵输入的每一列占用一个属性。</translation>
    </message>
    <message>
        <source>enableVertexAttribArray: read from the buffer. When off, every vertex gets the constant.</source>
        <translation>enableVertexAttribArray：从缓冲区读取。关闭时，每个顶点都得到常量。</translation>
    </message>
    <message>
        <source>The buffer that was bound to ARRAY_BUFFER when the pointer was set.</source>
        <translation>设置指针时绑定在 ARRAY_BUFFER 上的缓冲区。</translation>
    </message>
    <message>
        <source>How many numbers each vertex reads. Missing ones are filled from (0, 0, 0, 1).</source>
        <translation>每个顶点读取几个数。缺少的分量用 (0, 0, 0, 1) 补齐。</translation>
    </message>
    <message>
        <source>How each number is stored in the buffer.</source>
        <translation>每个数在缓冲区中的存储方式。</translation>
    </message>
    <message>
        <source>Scale whole numbers to 0 to 1, or to -1 to 1 if they are signed.</source>
        <translation>将整数缩放到 0 到 1；有符号时则缩放到 -1 到 1。</translation>
    </message>
    <message>
        <source>vertexAttribIPointer: keep whole numbers whole, for an int or uint input.</source>
        <translation>vertexAttribIPointer：让整数保持为整数，用于 int 或 uint 输入。</translation>
    </message>
    <message>
        <source>Bytes from one vertex to the next. 0 means that they follow each other with no gap.</source>
        <translation>从一个顶点到下一个顶点的字节数。0 表示紧密排列，没有间隔。</translation>
    </message>
    <message>
        <source>Bytes from the start of the buffer to the first vertex.</source>
        <translation>从缓冲区开头到第一个顶点的字节数。</translation>
    </message>
    <message>
        <source>vertexAttribDivisor: move on once for this many instances. 0 moves on for each vertex.</source>
        <translation>vertexAttribDivisor：每经过这么多个实例前进一次。0 表示每个顶点前进一次。</translation>
    </message>
    <message>
        <source>vertexAttrib4f: what the input reads while it is not enabled.</source>
        <translation>vertexAttrib4f：输入未启用时读到的值。</translation>
    </message>
    <message>
        <source>How each input of a vertex shader reads a buffer.</source>
        <translation>顶点着色器的各个输入如何读取缓冲区。</translation>
    </message>
    <message>
        <source>The ELEMENT_ARRAY_BUFFER, which drawElements reads.</source>
        <translation>drawElements 读取的 ELEMENT_ARRAY_BUFFER。</translation>
    </message>
    <message>
        <source>webgl has a vertex and a fragment shader. fragment has only the second, and covers the canvas. So does shadertoy, whose code is a mainImage(). sound is kept, and not run.</source>
        <translation>webgl 有顶点着色器和片元着色器。fragment 只有后者，并覆盖整个画布。shadertoy 也是如此，其代码是一个 mainImage()。sound 会保留，但不运行。</translation>
    </message>
    <message>
        <source>TEXTURE_MIN_FILTER: how texels are mixed when the texture looks smaller than it is.</source>
        <translation>TEXTURE_MIN_FILTER：纹理缩小显示时如何混合纹素。</translation>
    </message>
    <message>
        <source>TEXTURE_MAG_FILTER: how texels are mixed when the texture looks larger than it is.</source>
        <translation>TEXTURE_MAG_FILTER：纹理放大显示时如何混合纹素。</translation>
    </message>
    <message>
        <source>TEXTURE_WRAP_S: what lies left and right of the texture.</source>
        <translation>TEXTURE_WRAP_S：纹理左右两侧之外是什么。</translation>
    </message>
    <message>
        <source>TEXTURE_WRAP_T: what lies above and below the texture.</source>
        <translation>TEXTURE_WRAP_T：纹理上下两侧之外是什么。</translation>
    </message>
    <message>
        <source>TEXTURE_WRAP_R: what lies in front of and behind a 3D texture.</source>
        <translation>TEXTURE_WRAP_R：3D 纹理前后两侧之外是什么。</translation>
    </message>
    <message>
        <source>TEXTURE_COMPARE_FUNC: how a shadow sampler compares its reference with the stored depth.</source>
        <translation>TEXTURE_COMPARE_FUNC：阴影采样器如何比较参考值与存储的深度。</translation>
    </message>
    <message>
        <source>The target that it binds to, which decides the type of sampler that reads it.</source>
        <translation>它的绑定目标，决定了用哪种类型的采样器来读取。</translation>
    </message>
    <message>
        <source>The channels that are stored, and their precision.</source>
        <translation>存储的通道及其精度。</translation>
    </message>
    <message>
        <source>UNPACK_FLIP_Y_WEBGL: put an image&apos;s bottom row at t = 0.</source>
        <translation>UNPACK_FLIP_Y_WEBGL：把图像的最下一行放在 t = 0 处。</translation>
    </message>
    <message>
        <source>UNPACK_PREMULTIPLY_ALPHA_WEBGL: multiply colors by their alpha on upload.</source>
        <translation>UNPACK_PREMULTIPLY_ALPHA_WEBGL：上传时将颜色乘以其 alpha。</translation>
    </message>
    <message>
        <source>texParameteri: how the texture is read.</source>
        <translation>texParameteri：纹理的读取方式。</translation>
    </message>
    <message>
        <source>Its own images or data, the keys, the canvas&apos;s last frame, or what stands in for a missing medium.</source>
        <translation>它自己的图像或数据、按键状态、画布的上一帧，或缺失媒体的替代品。</translation>
    </message>
    <message>
        <source>Texels in a row. Images bring their own size, and a target may give it the canvas&apos;s.</source>
        <translation>每行的纹素数。图像自带大小，目标也可能使它采用画布的大小。</translation>
    </message>
    <message>
        <source>Rows of texels.</source>
        <translation>纹素的行数。</translation>
    </message>
    <message>
        <source>Layers of a 3D or array texture.</source>
        <translation>3D 纹理或数组纹理的层数。</translation>
    </message>
    <message>
        <source>How each number of typed-in data is stored.</source>
        <translation>手动输入的数据中每个数的存储方式。</translation>
    </message>
    <message>
        <source>COLOR_ATTACHMENT0 and on: the texture that takes each output of the fragment shader.</source>
        <translation>COLOR_ATTACHMENT0 及后续附件：接收片元着色器各个输出的纹理。</translation>
    </message>
    <message>
        <source>A texture of a DEPTH format. Without one, the depth test always passes.</source>
        <translation>DEPTH 格式的纹理。没有它时，深度测试总是通过。</translation>
    </message>
    <message>
        <source>Its textures take the size of the canvas.</source>
        <translation>它的纹理采用画布的大小。</translation>
    </message>
    <message>
        <source>Its textures last from frame to frame, and a draw to them may read what they held before.</source>
        <translation>它的纹理会跨帧保留，向它们绘制时可以读取其之前的内容。</translation>
    </message>
    <message>
        <source>CULL_FACE: skip the triangles that face one way.</source>
        <translation>CULL_FACE：跳过朝向某一侧的三角形。</translation>
    </message>
    <message>
        <source>cullFace: which triangles are skipped.</source>
        <translation>cullFace：跳过哪些三角形。</translation>
    </message>
    <message>
        <source>frontFace: the order of the corners, on screen, of a triangle that faces the viewer.</source>
        <translation>frontFace：朝向观察者的三角形，其各角在屏幕上的顺序。</translation>
    </message>
    <message>
        <source>DEPTH_TEST: keep a fragment only if its depth passes the comparison.</source>
        <translation>DEPTH_TEST：只保留深度通过比较的片元。</translation>
    </message>
    <message>
        <source>depthFunc: how the new depth must compare with the stored one.</source>
        <translation>depthFunc：新深度与存储的深度须满足的比较关系。</translation>
    </message>
    <message>
        <source>depthMask: store the depth of fragments that pass.</source>
        <translation>depthMask：存储通过测试的片元的深度。</translation>
    </message>
    <message>
        <source>depthRange: the depths that the near and the far plane get.</source>
        <translation>depthRange：近平面和远平面对应的深度。</translation>
    </message>
    <message>
        <source>polygonOffset: a factor of the slope, and units, added to a triangle&apos;s depth.</source>
        <translation>polygonOffset：加到三角形深度上的斜率因子和单位数。</translation>
    </message>
    <message>
        <source>stencilFunc: how the reference must compare with the stored value.</source>
        <translation>stencilFunc：参考值与存储值须满足的比较关系。</translation>
    </message>
    <message>
        <source>stencilOp: what happens to the stored value when the stencil test fails.</source>
        <translation>stencilOp：模板测试未通过时如何处理存储值。</translation>
    </message>
    <message>
        <source>stencilOp: what happens when the stencil test passes and the depth test fails.</source>
        <translation>stencilOp：模板测试通过而深度测试未通过时如何处理。</translation>
    </message>
    <message>
        <source>stencilOp: what happens when both tests pass.</source>
        <translation>stencilOp：两项测试都通过时如何处理。</translation>
    </message>
    <message>
        <source>STENCIL_TEST: needs a canvas with a stencil buffer.</source>
        <translation>STENCIL_TEST：需要带模板缓冲区的画布。</translation>
    </message>
    <message>
        <source>stencilFunc: the reference value.</source>
        <translation>stencilFunc：参考值。</translation>
    </message>
    <message>
        <source>stencilFunc: the bits that are compared.</source>
        <translation>stencilFunc：参与比较的位。</translation>
    </message>
    <message>
        <source>stencilMask: the bits that may change.</source>
        <translation>stencilMask：允许改变的位。</translation>
    </message>
    <message>
        <source>For triangles that face the viewer, and for points and lines.</source>
        <translation>用于朝向观察者的三角形，以及点和线。</translation>
    </message>
    <message>
        <source>Other rules for triangles that face away.</source>
        <translation>为背向观察者的三角形另设规则。</translation>
    </message>
    <message>
        <source>blendEquation: how the two weighted values are combined.</source>
        <translation>blendEquation：如何合并两个加权后的值。</translation>
    </message>
    <message>
        <source>blendFunc: the weight of the fragment&apos;s value.</source>
        <translation>blendFunc：片元值的权重。</translation>
    </message>
    <message>
        <source>blendFunc: the weight of the value that is already there.</source>
        <translation>blendFunc：已有值的权重。</translation>
    </message>
    <message>
        <source>BLEND: mix the fragment with what is there, in place of replacing it.</source>
        <translation>BLEND：将片元与已有内容混合，而不是替换它。</translation>
    </message>
    <message>
        <source>For red, green and blue.</source>
        <translation>用于红、绿、蓝。</translation>
    </message>
    <message>
        <source>blendFuncSeparate: other rules for alpha.</source>
        <translation>blendFuncSeparate：为 alpha 另设规则。</translation>
    </message>
    <message>
        <source>blendColor: what the CONSTANT factors stand for.</source>
        <translation>blendColor：CONSTANT 因子所代表的值。</translation>
    </message>
    <message>
        <source>SAMPLE_ALPHA_TO_COVERAGE: on an antialiased canvas, alpha decides how much of a pixel is covered.</source>
        <translation>SAMPLE_ALPHA_TO_COVERAGE：在抗锯齿画布上，由 alpha 决定像素被覆盖的比例。</translation>
    </message>
    <message>
        <source>activeTexture: the number that a sampler uniform must hold to read this texture.</source>
        <translation>activeTexture：要读取此纹理，采样器 uniform 必须保存的编号。</translation>
    </message>
    <message>
        <source>bindSampler: a sampler object, whose settings take the place of the texture&apos;s own.</source>
        <translation>bindSampler：采样器对象，它的设置会取代纹理自身的设置。</translation>
    </message>
    <message>
        <source>The uniform block, as the shader names it.</source>
        <translation>uniform 块在着色器中的名称。</translation>
    </message>
    <message>
        <source>bindBufferRange: the buffer that holds its members, laid out as std140.</source>
        <translation>bindBufferRange：存放其成员的缓冲区，按 std140 布局。</translation>
    </message>
    <message>
        <source>bindFramebuffer: the textures that are drawn to. With none, it is the canvas.</source>
        <translation>bindFramebuffer：接收绘制的纹理。未指定时为画布。</translation>
    </message>
    <message>
        <source>The layer of the target&apos;s textures, or a cube map&apos;s face: 0 to 5 for +X, -X, +Y, -Y, +Z, -Z.</source>
        <translation>目标纹理的层，或立方体贴图的面：0 到 5 依次为 +X、-X、+Y、-Y、+Z、-Z。</translation>
    </message>
    <message>
        <source>Skip this step.</source>
        <translation>跳过此步骤。</translation>
    </message>
    <message>
        <source>clearColor: fill the color buffer with this.</source>
        <translation>clearColor：用此值填充颜色缓冲区。</translation>
    </message>
    <message>
        <source>clearDepth: fill the depth buffer with this; 1 is the farthest.</source>
        <translation>clearDepth：用此值填充深度缓冲区；1 表示最远。</translation>
    </message>
    <message>
        <source>clearStencil: fill the stencil buffer with this.</source>
        <translation>clearStencil：用此值填充模板缓冲区。</translation>
    </message>
    <message>
        <source>scissor: clear only this box: x and y from the bottom left, width, height.</source>
        <translation>scissor：只清除此矩形：从左下角算起的 x 和 y、宽度、高度。</translation>
    </message>
    <message>
        <source>colorMask: which of red, green, blue and alpha are written.</source>
        <translation>colorMask：写入红、绿、蓝和 alpha 中的哪些通道。</translation>
    </message>
    <message>
        <source>How vertices are joined into points, lines or triangles.</source>
        <translation>如何将顶点连接成点、线或三角形。</translation>
    </message>
    <message>
        <source>drawArrays: the first vertex.</source>
        <translation>drawArrays：第一个顶点。</translation>
    </message>
    <message>
        <source>How many vertices or indices are drawn; not floats, and not triangles.</source>
        <translation>绘制多少个顶点或索引；不是浮点数的个数，也不是三角形的个数。</translation>
    </message>
    <message>
        <source>With a type, this is drawElements and reads the index buffer. With none, it is drawArrays.</source>
        <translation>指定类型时为 drawElements，会读取索引缓冲区。未指定时为 drawArrays。</translation>
    </message>
    <message>
        <source>drawElements: bytes from the start of the index buffer.</source>
        <translation>drawElements：距索引缓冲区开头的字节数。</translation>
    </message>
    <message>
        <source>How many times the vertices are drawn, each time with the next gl_InstanceID.</source>
        <translation>这些顶点绘制多少次，每次使用下一个 gl_InstanceID。</translation>
    </message>
    <message>
        <source>Feed inputs that have no value by their name, such as u_time or aNormal.</source>
        <translation>按名称为没有值的输入提供数据，例如 u_time 或 aNormal。</translation>
    </message>
    <message>
        <source>The textures on the texture units.</source>
        <translation>各纹理单元上的纹理。</translation>
    </message>
    <message>
        <source>The buffers behind the uniform blocks.</source>
        <translation>各 uniform 块所用的缓冲区。</translation>
    </message>
    <message>
        <source>viewport: the box that clip space maps to: x and y from the bottom left, width, height.</source>
        <translation>viewport：裁剪空间映射到的矩形：从左下角算起的 x 和 y、宽度、高度。</translation>
    </message>
    <message>
        <source>scissor: draw only in this box: x and y from the bottom left, width, height.</source>
        <translation>scissor：只在此矩形内绘制：从左下角算起的 x 和 y、宽度、高度。</translation>
    </message>
    <message>
        <source>Skipping triangles by the way they face.</source>
        <translation>按朝向跳过三角形。</translation>
    </message>
    <message>
        <source>Hiding fragments behind others.</source>
        <translation>隐藏被遮挡的片元。</translation>
    </message>
    <message>
        <source>Masking fragments by marks that earlier steps left.</source>
        <translation>根据先前步骤留下的标记遮罩片元。</translation>
    </message>
    <message>
        <source>Mixing fragments with what is already drawn.</source>
        <translation>将片元与已绘制的内容混合。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of %2.</source>
        <translation>“%1”不是 %2 中的任何一个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>This takes %1 values, not %2.</source>
        <translation>这里需要 %1 个值，而不是 %2 个。</translation>
    </message>
    <message>
        <source>There is no field %1.</source>
        <translation>字段 %1 不存在。</translation>
    </message>
    <message>
        <source>The session has changed since this fix was worked out.</source>
        <translation>得出此修复方案之后，会话已经更改。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>it is a folder or a device, not a file</source>
        <translation>它是文件夹或设备，而不是文件</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>它超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>It is not in UTF-8 or UTF-16, and saving would destroy the characters shown as &quot;%1&quot;, from line %2 on. Retype or delete them, or save under another name.</source>
        <translation>它不是 UTF-8 或 UTF-16 编码，保存会破坏从第 %2 行起显示为“%1”的字符。请重新输入或删除这些字符，或用其他名称保存。</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>位于 %1：%2</translation>
    </message>
    <message>
        <source>expected %1.</source>
        <translation>应为%1。</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>未知的键“%1”。此处可用的键：%2。</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>用 { } 括起的对象</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3.</source>
        <translation>%1 不在 %2 与 %3 之间。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>expected one of %1.</source>
        <translation>应为 %1 之一。</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>there are %1, and the limit is %2.</source>
        <translation>共有 %1 个，而上限为 %2。</translation>
    </message>
    <message>
        <source>a &quot;name&quot;</source>
        <translation>带有 &quot;name&quot; 的对象</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice.</source>
        <translation>名称“%1”使用了两次。</translation>
    </message>
    <message>
        <source>a list of %1 values</source>
        <translation>含 %1 个值的列表</translation>
    </message>
    <message>
        <source>a step: an object with the key &quot;draw&quot; or &quot;clear&quot;</source>
        <translation>步骤，即带有键 &quot;draw&quot; 或 &quot;clear&quot; 的对象</translation>
    </message>
    <message>
        <source>one of the keys %1</source>
        <translation>键 %1 之一</translation>
    </message>
    <message>
        <source>at most %1 numbers</source>
        <translation>至多 %1 个数</translation>
    </message>
    <message>
        <source>and one of value, builtIn, stack (with planar), series, textureSize</source>
        <translation>以及 value、builtIn、stack（可带 planar）、series、textureSize 之一</translation>
    </message>
    <message>
        <source>the key &quot;file&quot;</source>
        <translation>键 &quot;file&quot;</translation>
    </message>
    <message>
        <source>valid base64</source>
        <translation>有效的 base64</translation>
    </message>
    <message>
        <source>expected a number.</source>
        <translation>应为数字。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The JSON is damaged at line %1, column %2: %3.</source>
        <translation>JSON 在第 %1 行第 %2 列损坏：%3。</translation>
    </message>
    <message>
        <source>It has format version %1, and this Shaderscope reads up to version %2. A newer Shaderscope will open it.</source>
        <translation>其格式版本为 %1，而此 Shaderscope 最高只能读取版本 %2。请用更新的 Shaderscope 打开。</translation>
    </message>
    <message>
        <source>It is no session: a session starts with its format version, &quot;shaderscope&quot;: 1.</source>
        <translation>它不是会话：会话以格式版本 &quot;shaderscope&quot;: 1 开头。</translation>
    </message>
    <message>
        <source>fov</source>
        <translation>视场角</translation>
    </message>
    <message>
        <source>aspect</source>
        <translation>宽高比</translation>
    </message>
    <message>
        <source>eye x</source>
        <translation>视点 x</translation>
    </message>
    <message>
        <source>at x</source>
        <translation>注视点 x</translation>
    </message>
    <message>
        <source>up x</source>
        <translation>上方向 x</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>of &apos;%1&apos;</source>
        <translation>（“%1”）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>With each call expanded, it is longer than the limit of %1 million instructions.</source>
        <translation>展开所有调用后，超过了 %1 百万条指令的上限。</translation>
    </message>
    <message>
        <source>Macros make the shader longer than the limit of %1 million tokens, or nest too deeply.</source>
        <translation>宏使着色器超过了 %1 百万个记号的上限，或嵌套过深。</translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation>未打开任何内容。</translation>
    </message>
    <message>
        <source>The textures before it take up the limit of %1 MiB.</source>
        <translation>它之前的纹理已占满 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Reading the shaders…</source>
        <translation>正在读取着色器…</translation>
    </message>
    <message>
        <source>%1, whose results are kept as the browser computed them</source>
        <translation>%1（其结果按浏览器算出的原样保留）</translation>
    </message>
    <message>
        <source>%1 with the canvas, a layer or a mip level</source>
        <translation>针对画布、层或 mip 级别的 %1</translation>
    </message>
    <message>
        <source>a texture that the browser cannot read back</source>
        <translation>浏览器无法读回的纹理</translation>
    </message>
    <message>
        <source>integers as a target</source>
        <translation>以整数纹理作为目标</translation>
    </message>
    <message>
        <source>layers that it both fills and draws to</source>
        <translation>既上传数据又被绘制的层</translation>
    </message>
    <message>
        <source>A texture of integers needs the filter NEAREST.</source>
        <translation>整数纹理需要 NEAREST 过滤。</translation>
    </message>
    <message>
        <source>It has %1 mip levels, and WebGL 1 needs all %2.</source>
        <translation>它有 %1 个 mip 级别，而 WebGL 1 需要全部 %2 个。</translation>
    </message>
    <message>
        <source>%1 is a %2, which cannot read &apos;%3&apos;, a texture of %4.</source>
        <translation>%1 是 %2，无法读取 %4 纹理 &apos;%3&apos;。</translation>
    </message>
    <message>
        <source>%1 needs integers for its data.</source>
        <translation>%1 需要整数数据。</translation>
    </message>
    <message>
        <source>At %1 × %2 it can have %3 mip levels, not %4.</source>
        <translation>尺寸为 %1 × %2 时可以有 %3 个 mip 级别，而不是 %4 个。</translation>
    </message>
    <message>
        <source>How many mip levels the data holds, largest first. More than one take the place of generateMipmap.</source>
        <translation>数据中包含多少个 mip 级别（从大到小）。多于一个时将取代 generateMipmap。</translation>
    </message>
    <message>
        <source>transform feedback</source>
        <translation>变换反馈</translation>
    </message>
    <message>
        <source>only some of a texture&apos;s generated mip levels</source>
        <translation>仅使用纹理生成的部分 mip 级别</translation>
    </message>
    <message>
        <source>a texture that is kept as the frame left it, though a draw read it earlier</source>
        <translation>按帧结束时的内容保留、但更早就被绘制读取过的纹理</translation>
    </message>
    <message>
        <source>The page&apos;s uniforms are recorded for %1 s.</source>
        <translation>已录制页面的 uniform %1 秒。</translation>
    </message>
    <message>
        <source>The page must call enableVertexAttribArray for it.</source>
        <translation>页面必须为它调用 enableVertexAttribArray。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>All that is drawn has an alpha of 0. The picture here is opaque, but the page&apos;s own background shows through there.</source>
        <translation>绘制的所有内容的 alpha 都是 0。这里的画面不透明，但在网页中那里会透出网页自己的背景。</translation>
    </message>
</context>
<context>
    <name>shaderscope::Assistant</name>
    <message>
        <source>Completions</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>Ctrl+drag changes it, and Ctrl+click gives its controls.</source>
        <translation>Ctrl+拖动可更改它，Ctrl+单击可打开它的控件。</translation>
    </message>
</context>
<context>
    <name>shaderscope::AttributesPanel</name>
    <message>
        <source>Give It a Buffer</source>
        <translation>为它提供缓冲区</translation>
    </message>
    <message>
        <source>Set by Hand</source>
        <translation>手动设置</translation>
    </message>
    <message>
        <source>location %1</source>
        <translation>location %1</translation>
    </message>
    <message>
        <source>not used, so its location is -1</source>
        <translation>未使用，因此其 location 为 -1</translation>
    </message>
    <message>
        <source>Declare an attribute in the selected draw&apos;s vertex shader, and it appears here.</source>
        <translation>在所选绘制的顶点着色器中声明属性后，它会显示在这里。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>of the vertex array &apos;%1&apos;</source>
        <translation>（顶点数组“%1”）</translation>
    </message>
</context>
<context>
    <name>shaderscope::BufferPanel</name>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Element type</source>
        <translation>元素类型</translation>
    </message>
    <message>
        <source>There is no buffer yet. Add one from the Scene menu, then type or paste its numbers here.</source>
        <translation>还没有缓冲区。请从“场景”菜单添加一个，然后在这里输入或粘贴数字。</translation>
    </message>
    <message>
        <source>Import or export</source>
        <translation>导入或导出</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>&amp;Import CSV or Raw Bytes…</source>
        <translation>导入 CSV 或原始字节(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export CSV or Raw Bytes…</source>
        <translation>导出 CSV 或原始字节(&amp;E)…</translation>
    </message>
    <message>
        <source>Store the same vertices another way</source>
        <translation>换一种方式存储相同的顶点</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>The typed array that holds the numbers. Choosing another converts them, and what reads them follows.</source>
        <translation>存放这些数的类型化数组。选择其他类型会转换它们，读取方也会随之更新。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste an array or spreadsheet cells at the selection, or in place of everything</source>
        <translation>将数组或电子表格单元格粘贴到所选位置，或替换全部内容</translation>
    </message>
    <message>
        <source>+ Row</source>
        <translation>+ 行</translation>
    </message>
    <message>
        <source>Add a row after the selected one</source>
        <translation>在所选行之后添加一行</translation>
    </message>
    <message>
        <source>− Rows</source>
        <translation>− 行</translation>
    </message>
    <message>
        <source>Remove the selected rows</source>
        <translation>移除所选行</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Any padding is hatched, and any overlap outlined in red.</source>
        <translation>填充字节以斜线标出，重叠部分以红框标出。</translation>
    </message>
    <message>
        <source>%1 reads %2 bytes past the end (×).</source>
        <translation>%1 的读取超出末尾 %2 字节（×）。</translation>
    </message>
    <message>
        <source>Indices, by primitive.</source>
        <translation>索引，按图元排列。</translation>
    </message>
    <message>
        <source>No attribute reads it yet.</source>
        <translation>还没有属性读取它。</translation>
    </message>
    <message>
        <source>%1 bytes in %2 rows. %3</source>
        <translation>%1 字节，共 %2 行。%3</translation>
    </message>
    <message>
        <source>Convert %1</source>
        <translation>转换 %1</translation>
    </message>
    <message>
        <source>Add a Row to %1</source>
        <translation>向 %1 添加一行</translation>
    </message>
    <message>
        <source>Select the rows to remove first.</source>
        <translation>请先选择要移除的行。</translation>
    </message>
    <message>
        <source>Remove Rows from %1</source>
        <translation>从 %1 移除行</translation>
    </message>
    <message>
        <source>Import into the Buffer</source>
        <translation>导入到缓冲区</translation>
    </message>
    <message>
        <source>Numbers (*.csv *.tsv *.txt *.json)</source>
        <translation>数字 (*.csv *.tsv *.txt *.json)</translation>
    </message>
    <message>
        <source>Raw bytes (*)</source>
        <translation>原始字节 (*)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Import into %1</source>
        <translation>导入到 %1</translation>
    </message>
    <message>
        <source>Export the Buffer</source>
        <translation>导出缓冲区</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Raw bytes (*.bin)</source>
        <translation>原始字节 (*.bin)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>The buffer was not exported.</source>
        <translation>未导出缓冲区。</translation>
    </message>
    <message>
        <source>Interleave into One Buffer</source>
        <translation>交错合并为一个缓冲区</translation>
    </message>
    <message>
        <source>Split into a Buffer Each</source>
        <translation>拆分为各自的缓冲区</translation>
    </message>
    <message>
        <source>Repack %1 as Normalized Bytes</source>
        <translation>将 %1 重新打包为归一化字节</translation>
    </message>
    <message>
        <source>From %1 to %2 bytes, %3 % less. No value moved by more than %4.</source>
        <translation>从 %1 字节变为 %2 字节，减少了 %3%。各值的变化均不超过 %4。</translation>
    </message>
</context>
<context>
    <name>shaderscope::ByteMap</name>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>%1, element %2</source>
        <translation>%1，元素 %2</translation>
    </message>
    <message>
        <source>%1 of vertex %2</source>
        <translation>顶点 %2 的 %1</translation>
    </message>
    <message>
        <source>Byte %1 is not read by any attribute.</source>
        <translation>字节 %1 未被任何属性读取。</translation>
    </message>
    <message>
        <source>Byte %1 is past the end, but is read as %2.</source>
        <translation>字节 %1 已超出末尾，却被读作 %2。</translation>
    </message>
    <message>
        <source>Byte %1 is read more than once: %2.</source>
        <translation>字节 %1 被多次读取：%2。</translation>
    </message>
    <message>
        <source>Byte %1: %2.</source>
        <translation>字节 %1：%2。</translation>
    </message>
</context>
<context>
    <name>shaderscope::CallsPanel</name>
    <message>
        <source>Play the Calls</source>
        <translation>播放调用</translation>
    </message>
    <message>
        <source>Stop Stepping</source>
        <translation>停止单步执行</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Go back to the selected draw and the live picture</source>
        <translation>返回所选绘制和实时画面</translation>
    </message>
    <message>
        <source>First Call</source>
        <translation>第一个调用</translation>
    </message>
    <message>
        <source>Previous Call</source>
        <translation>上一个调用</translation>
    </message>
    <message>
        <source>Next Call</source>
        <translation>下一个调用</translation>
    </message>
    <message>
        <source>Copy as Code</source>
        <translation>复制为代码</translation>
    </message>
    <message>
        <source>Choose a call, or press Play, and the diagram shows the state after it.</source>
        <translation>选择一个调用或按“播放”，状态图会显示该调用之后的状态。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Writing the code…</source>
        <translation>正在生成代码…</translation>
    </message>
    <message>
        <source>Copied. The code draws this frame on a page that has a &lt;canvas&gt;.</source>
        <translation>已复制。这段代码可在带有 &lt;canvas&gt; 的页面上绘制此帧。</translation>
    </message>
</context>
<context>
    <name>shaderscope::CanvasMenu</name>
    <message>
        <source>&amp;Canvas</source>
        <translation>画布(&amp;C)</translation>
    </message>
    <message>
        <source>Change Canvas</source>
        <translation>更改画布</translation>
    </message>
    <message>
        <source>&amp;Fill the Panel</source>
        <translation>填满面板(&amp;F)</translation>
    </message>
    <message>
        <source>Other &amp;Size…</source>
        <translation>其他大小(&amp;S)…</translation>
    </message>
    <message>
        <source>WebGL &amp;%1 Rules</source>
        <translation>WebGL %1 规则(&amp;%1)</translation>
    </message>
    <message>
        <source>&amp;Antialiasing</source>
        <translation>抗锯齿(&amp;A)</translation>
    </message>
    <message>
        <source>A&amp;lpha</source>
        <translation>Alpha(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Premultiplied Alpha</source>
        <translation>预乘 Alpha(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Depth Buffer</source>
        <translation>深度缓冲区(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;tencil Buffer</source>
        <translation>模板缓冲区(&amp;T)</translation>
    </message>
    <message>
        <source>Loop &amp;Budget…</source>
        <translation>循环预算(&amp;B)…</translation>
    </message>
    <message>
        <source>Loop Budget</source>
        <translation>循环预算</translation>
    </message>
    <message>
        <source>Stop a vertex or a fragment after this many loop turns:</source>
        <translation>顶点或片元的循环迭代达到此次数后即停止：</translation>
    </message>
    <message>
        <source>Canvas Size</source>
        <translation>画布大小</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
</context>
<context>
    <name>shaderscope::CanvasNotice</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Paused. Press Play to draw.</source>
        <translation>已暂停。按“播放”开始绘制。</translation>
    </message>
    <message>
        <source>Stale: this is the last picture that worked.</source>
        <translation>已过时：这是最后一次正常的画面。</translation>
    </message>
    <message>
        <source>Stale: the latest edits are not compiled yet.</source>
        <translation>已过时：最新的编辑尚未编译。</translation>
    </message>
    <message>
        <source>Not drawn. %1</source>
        <translation>未绘制。%1</translation>
    </message>
    <message>
        <source>Fix: %1.</source>
        <translation>修复：%1。</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Try it here, without changing the page: %1.</source>
        <translation>在此尝试，不改动页面：%1。</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>尝试</translation>
    </message>
</context>
<context>
    <name>shaderscope::CellModel</name>
    <message>
        <source>%1 %2, at byte %3 of its row</source>
        <translation>%1 %2，位于所在行的字节 %3 处</translation>
    </message>
    <message>
        <source>A cell takes one number.</source>
        <translation>一个单元格只能填一个数。</translation>
    </message>
</context>
<context>
    <name>shaderscope::CellTable</name>
    <message>
        <source>Reading the numbers…</source>
        <translation>正在读取数字…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
</context>
<context>
    <name>shaderscope::ChannelBar</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1, a stand-in</source>
        <translation>%1（替代品）</translation>
    </message>
    <message>
        <source>Change iChannel%1</source>
        <translation>更改 iChannel%1</translation>
    </message>
    <message>
        <source>What the channel reads</source>
        <translation>通道读取的内容</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Your Image…</source>
        <translation>自选图像…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>&amp;Nearest</source>
        <translation>最近邻(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>线性(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Mipmap</source>
        <translation>Mipmap(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>重复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Flip Vertically</source>
        <translation>垂直翻转(&amp;F)</translation>
    </message>
</context>
<context>
    <name>shaderscope::ChoiceBox</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>shaderscope::CodeCommands</name>
    <message>
        <source>C&amp;ode</source>
        <translation>代码(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation>补全(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation>解释(&amp;E)</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>转到定义(&amp;D)</translation>
    </message>
    <message>
        <source>List &amp;Uses…</source>
        <translation>列出引用(&amp;U)…</translation>
    </message>
    <message>
        <source>Go to &amp;Function…</source>
        <translation>转到函数(&amp;F)…</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>转到行(&amp;L)…</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Rename Everywhere…</source>
        <translation>全部重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Adjust the Value…</source>
        <translation>调整值(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Increase the Number</source>
        <translation>增大数值(&amp;I)</translation>
    </message>
    <message>
        <source>Decrease the &amp;Number</source>
        <translation>减小数值(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Make a Uniform of It…</source>
        <translation>提取为 Uniform(&amp;M)…</translation>
    </message>
    <message>
        <source>F&amp;old or Unfold</source>
        <translation>折叠或展开(&amp;O)</translation>
    </message>
    <message>
        <source>Fold or Unfold All</source>
        <translation>全部折叠或展开</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n 处引用</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to a function</source>
        <translation>转到函数</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>The new name, in all the shaders and draws that use it:</source>
        <translation>新名称（将应用于所有用到它的着色器和绘制）：</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Line, from 1 to %1:</source>
        <translation>行号（1 到 %1）：</translation>
    </message>
</context>
<context>
    <name>shaderscope::DiagramView</name>
    <message>
        <source>State diagram</source>
        <translation>状态图</translation>
    </message>
</context>
<context>
    <name>shaderscope::Dock</name>
    <message>
        <source>Undock or dock %1</source>
        <translation>浮动或停靠“%1”</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>隐藏“%1”</translation>
    </message>
</context>
<context>
    <name>shaderscope::Document</name>
    <message>
        <source>Capture Again</source>
        <translation>重新捕获</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>重新加载 %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::EditorPanel</name>
    <message>
        <source>This session has no shaders. Add a program from the Scene menu.</source>
        <translation>此会话没有着色器。请从“场景”菜单添加程序。</translation>
    </message>
    <message>
        <source>Shaders</source>
        <translation>着色器</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>Toggle C&amp;omment</source>
        <translation>切换注释(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Indent</source>
        <translation>增加缩进(&amp;I)</translation>
    </message>
    <message>
        <source>Unin&amp;dent</source>
        <translation>减少缩进(&amp;D)</translation>
    </message>
    <message>
        <source>Move Lines U&amp;p</source>
        <translation>上移行(&amp;P)</translation>
    </message>
    <message>
        <source>Move Lines Do&amp;wn</source>
        <translation>下移行(&amp;W)</translation>
    </message>
    <message>
        <source>Dup&amp;licate Lines</source>
        <translation>复制行(&amp;L)</translation>
    </message>
    <message>
        <source>Vertex and Fragment Side by Side</source>
        <translation>并排显示顶点和片元着色器</translation>
    </message>
    <message>
        <source>&amp;Next Shader</source>
        <translation>下一个着色器(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Shader</source>
        <translation>上一个着色器(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>增大字号(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>减小字号(&amp;M)</translation>
    </message>
    <message>
        <source>N&amp;ormal Text Size</source>
        <translation>重置字号(&amp;O)</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::EditorStatus</name>
    <message>
        <source>The count in brackets leaves out comments and the spaces that the code could do without.</source>
        <translation>括号中的计数不含注释和代码中可省略的空白。</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>%1 characters (%2)</source>
        <translation>%1 个字符（%2）</translation>
    </message>
</context>
<context>
    <name>shaderscope::ExportCommands</name>
    <message>
        <source>%1 will hold a copy of each of these files.</source>
        <translation>%1 将包含这些文件的副本。</translation>
    </message>
    <message>
        <source>Web &amp;Page…</source>
        <translation>网页(&amp;P)…</translation>
    </message>
    <message>
        <source>P&amp;icture of Any Size…</source>
        <translation>任意大小的图片(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Video or Numbered Pictures…</source>
        <translation>视频或图片序列(&amp;V)…</translation>
    </message>
    <message>
        <source>Making the page…</source>
        <translation>正在生成页面…</translation>
    </message>
    <message>
        <source>Export a Web Page</source>
        <translation>导出网页</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>No page was made.</source>
        <translation>未生成页面。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>The page was not saved.</source>
        <translation>未保存页面。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Replace it, and those after it?</source>
        <translation>要替换它及其后的文件吗？</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消。未写入任何内容。</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>正在导出 %1…</translation>
    </message>
</context>
<context>
    <name>shaderscope::FeedOffer</name>
    <message>
        <source>Give It a Buffer</source>
        <translation>为它提供缓冲区</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>图像…</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Use &apos;%1&apos;</source>
        <translation>使用“%1”</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>%1 %2 has no texture of its own.</source>
        <translation>%1 %2 没有自己的纹理。</translation>
    </message>
    <message>
        <source>%1 %2 has no data.</source>
        <translation>%1 %2 没有数据。</translation>
    </message>
    <message>
        <source>The buffers hold %1 vertices, and the draw&apos;s count is 3.</source>
        <translation>缓冲区中有 %1 个顶点，而绘制的 count 为 3。</translation>
    </message>
    <message>
        <source>Draw Them All</source>
        <translation>全部绘制</translation>
    </message>
    <message>
        <source>Without the depth test, far faces paint over near ones.</source>
        <translation>没有深度测试时，远处的面会盖住近处的面。</translation>
    </message>
    <message>
        <source>Turn It On</source>
        <translation>开启</translation>
    </message>
</context>
<context>
    <name>shaderscope::FileCommands</name>
    <message>
        <source>%1 Your version is still here, and Save writes it again.</source>
        <translation>%1 你的版本仍在这里，“保存”可将其重新写入。</translation>
    </message>
    <message>
        <source>&amp;New Fragment Shader</source>
        <translation>新建片元着色器(&amp;N)</translation>
    </message>
    <message>
        <source>New Shader&amp;toy</source>
        <translation>新建 Shadertoy(&amp;T)</translation>
    </message>
    <message>
        <source>New &amp;Mesh Shaders</source>
        <translation>新建网格用着色器(&amp;M)</translation>
    </message>
    <message>
        <source>New Empt&amp;y Session</source>
        <translation>新建空会话(&amp;Y)</translation>
    </message>
    <message>
        <source>New from &amp;Clipboard</source>
        <translation>从剪贴板新建(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Web Page</source>
        <translation>网页(&amp;W)</translation>
    </message>
    <message>
        <source>Example &amp;Gallery…</source>
        <translation>示例库(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>Find the &amp;Bug</source>
        <translation>找出错误(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>清空此列表</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>没有最近打开的文件</translation>
    </message>
    <message>
        <source>Open a Session, a Model, a Shadertoy Export, a Page, or Shaders</source>
        <translation>打开会话、模型、Shadertoy 导出文件、页面或着色器</translation>
    </message>
    <message>
        <source>Sessions, shaders, models and pages (%1)</source>
        <translation>会话、着色器、模型和页面 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>This export has %1 shaders. Which one?</source>
        <translation>此导出文件中有 %1 个着色器。要打开哪一个？</translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation>未打开任何内容。</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>&quot;shaderscope check&quot; lists all %1.</source>
        <translation>“shaderscope check”可列出全部 %1 项。</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>They are lost if you discard them.</source>
        <translation>如果放弃，这些更改将会丢失。</translation>
    </message>
    <message>
        <source>Session, all in one file (*.%1)</source>
        <translation>会话，全部存于一个文件 (*.%1)</translation>
    </message>
    <message>
        <source>Session that links to its files (*.%1)</source>
        <translation>会话，链接到各个文件 (*.%1)</translation>
    </message>
    <message>
        <source>Fragment shader alone (*.frag)</source>
        <translation>仅片元着色器 (*.frag)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>This is more than one shader can hold. Choose a name that ends in .%1.</source>
        <translation>单个着色器无法容纳这些内容。请选择以 .%1 结尾的名称。</translation>
    </message>
    <message>
        <source>Saving replaces these files, which are outside %1.</source>
        <translation>保存将替换这些位于 %1 之外的文件。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Another program changed %1.</source>
        <translation>另一个程序更改了 %1。</translation>
    </message>
    <message>
        <source>Save anyway, and replace its changes with yours?</source>
        <translation>仍要保存，并用你的更改覆盖它的更改吗？</translation>
    </message>
    <message>
        <source>Your work was not saved. It is still open here.</source>
        <translation>你的工作未保存，但仍在这里打开着。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The code is saved. Uniform values, the camera and the canvas need a session file.</source>
        <translation>代码已保存。uniform 的值、相机和画布需要用会话文件保存。</translation>
    </message>
    <message>
        <source>Save Session…</source>
        <translation>保存会话…</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and here too.</source>
        <translation>%1 已被另一个程序更改，在这里也有更改。</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>加载外部版本</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的版本</translation>
    </message>
</context>
<context>
    <name>shaderscope::FilmDialog</name>
    <message>
        <source>Keep &amp;transparency</source>
        <translation>保留透明度(&amp;T)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>图片 (PNG)</translation>
    </message>
    <message>
        <source>Numbered pictures (PNG)</source>
        <translation>图片序列 (PNG)</translation>
    </message>
    <message>
        <source>Video (MP4)</source>
        <translation>视频 (MP4)</translation>
    </message>
    <message>
        <source>Video (WebM)</source>
        <translation>视频 (WebM)</translation>
    </message>
    <message>
        <source>Animation (GIF)</source>
        <translation>动画 (GIF)</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>类型(&amp;K)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Start time:</source>
        <translation>开始时间(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Frames:</source>
        <translation>帧数(&amp;F)：</translation>
    </message>
    <message>
        <source>Frames a s&amp;econd:</source>
        <translation>每秒帧数(&amp;E)：</translation>
    </message>
    <message>
        <source>%1 s, at fixed steps of time.</source>
        <translation>%1 秒，采用固定时间间隔。</translation>
    </message>
    <message>
        <source>The last of these frames, drawn anew without your mouse and keys. Save Picture keeps those.</source>
        <translation>这些帧中的最后一帧，会重新绘制，不含你的鼠标和按键输入。“保存图片”则会保留这些输入。</translation>
    </message>
    <message>
        <source>One frame.</source>
        <translation>一帧。</translation>
    </message>
    <message>
        <source>Video needs even sides, so it is padded to %1 × %2.</source>
        <translation>视频的边长须为偶数，因此将补足为 %1 × %2。</translation>
    </message>
</context>
<context>
    <name>shaderscope::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>全词</translation>
    </message>
    <message>
        <source>Whole words only</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>shaderscope::FragmentPane</name>
    <message>
        <source>Weights and varyings</source>
        <translation>权重和 varying</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>屏幕上</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>At (%1, %2)</source>
        <translation>(%1, %2) 处</translation>
    </message>
    <message>
        <source>If not corrected</source>
        <translation>若不校正</translation>
    </message>
    <message>
        <source>Corrected for perspective: nearer corners count for more. Varyings use these.</source>
        <translation>经过透视校正：越近的角权重越大。varying 使用这些权重。</translation>
    </message>
    <message>
        <source>From the corners&apos; places on screen alone, which would make a texture swim.</source>
        <translation>仅根据各角在屏幕上的位置计算，这会使纹理扭曲滑动。</translation>
    </message>
</context>
<context>
    <name>shaderscope::GeometryPanel</name>
    <message>
        <source>Space</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>Color by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何体</translation>
    </message>
    <message>
        <source>Going in</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Coming out</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The positions that the vertex shader receives, or gl_Position with the clip volume. Red stripes are clipped.</source>
        <translation>顶点着色器收到的位置，或 gl_Position 及裁剪体。红色条纹部分会被裁剪。</translation>
    </message>
    <message>
        <source>color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Select a draw under Scene, or add one, to see its mesh.</source>
        <translation>在“场景”中选择或添加一个绘制，以查看其网格。</translation>
    </message>
</context>
<context>
    <name>shaderscope::InterpolationView</name>
    <message>
        <source>Interpolation</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>Each corner&apos;s color spreads as its weight does. Move the mouse over it, or over the picture.</source>
        <translation>每个角的颜色随其权重扩散。请将鼠标移到这里或画面上。</translation>
    </message>
</context>
<context>
    <name>shaderscope::LayoutRuler</name>
    <message>
        <source>Drag vertex 0 to change the offset, or a later one to change the stride.</source>
        <translation>拖动顶点 0 可更改偏移量，拖动后面的顶点可更改步长。</translation>
    </message>
    <message>
        <source>offset %1, stride %2</source>
        <translation>偏移量 %1，步长 %2</translation>
    </message>
    <message>
        <source>element %1</source>
        <translation>元素 %1</translation>
    </message>
    <message>
        <source>vertex %1</source>
        <translation>顶点 %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::LessonBar</name>
    <message>
        <source>Show &amp;Lessons</source>
        <translation>显示教程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Next Step of the Lesson</source>
        <translation>教程下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Step of the Lesson</source>
        <translation>教程上一步(&amp;P)</translation>
    </message>
    <message>
        <source>Hide the lesson</source>
        <translation>隐藏教程</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 / %2：%3</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>More Examples…</source>
        <translation>更多示例…</translation>
    </message>
</context>
<context>
    <name>shaderscope::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>Include and Media &amp;Folders…</source>
        <translation>包含文件夹和媒体文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Shader</source>
        <translation>着色器(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Compile Now</source>
        <translation>立即编译(&amp;C)</translation>
    </message>
    <message>
        <source>Next &amp;Problem</source>
        <translation>下一个问题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Fix Problem</source>
        <translation>修复问题(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>命令面板(&amp;C)…</translation>
    </message>
    <message>
        <source>The language changes when you next start Shaderscope.</source>
        <translation>语言将在下次启动 Shaderscope 时更改。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Shaderscope</source>
        <translation>关于 Shaderscope(&amp;A)</translation>
    </message>
    <message>
        <source>About Shaderscope</source>
        <translation>关于 Shaderscope</translation>
    </message>
    <message>
        <source>Shaderscope %1
A playground for WebGL and GLSL shaders.

MIT licence. Built with Qt %2, GLM, glslang, SPIRV-Cross and Assimp.
All languages but English are machine-translated.</source>
        <translation>Shaderscope %1
WebGL 和 GLSL 着色器的演练场。

MIT 许可证。使用 Qt %2、GLM、glslang、SPIRV-Cross 和 Assimp 构建。
除英语外，所有语言均为机器翻译。</translation>
    </message>
    <message>
        <source>Your unsaved work was recovered. It is not drawn until you press Play, in case a shader caused the crash.</source>
        <translation>已恢复未保存的工作。为防崩溃是由着色器引起的，按“播放”之后才会绘制。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>shaderscope::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>shaderscope::NumberField</name>
    <message>
        <source>Drag sideways, with Shift for fine steps, or click to type.</source>
        <translation>左右拖动（按住 Shift 可微调），或单击后输入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
</context>
<context>
    <name>shaderscope::NumbersEditor</name>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Pick a color</source>
        <translation>选取颜色</translation>
    </message>
    <message>
        <source>texture unit</source>
        <translation>纹理单元</translation>
    </message>
    <message>
        <source>From %1 to %2. Type a value beyond that to widen it.</source>
        <translation>从 %1 到 %2。输入超出此范围的值可扩大范围。</translation>
    </message>
</context>
<context>
    <name>shaderscope::OutlinePanel</name>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>to %1; %2</source>
        <translation>输出到 %1；%2</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>包含文件</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Vertex arrays</source>
        <translation>顶点数组</translation>
    </message>
    <message>
        <source>indexed</source>
        <translation>带索引</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Press + to add a program</source>
        <translation>按 + 添加程序</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::OutputMenu</name>
    <message>
        <source>Show &amp;Target</source>
        <translation>显示目标(&amp;T)</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
</context>
<context>
    <name>shaderscope::PageCommands</name>
    <message>
        <source>Open an &amp;Address…</source>
        <translation>打开地址(&amp;A)…</translation>
    </message>
    <message>
        <source>Open an Address</source>
        <translation>打开地址</translation>
    </message>
    <message>
        <source>The address of a page that uses WebGL:</source>
        <translation>使用 WebGL 的页面的地址：</translation>
    </message>
    <message>
        <source>&amp;Capture Again</source>
        <translation>重新捕获(&amp;C)</translation>
    </message>
    <message>
        <source>Capture with &amp;Options…</source>
        <translation>按选项捕获(&amp;O)…</translation>
    </message>
    <message>
        <source>Compare with the &amp;Browser…</source>
        <translation>与浏览器比较(&amp;B)…</translation>
    </message>
    <message>
        <source>Running %1 in a browser…</source>
        <translation>正在浏览器中运行 %1…</translation>
    </message>
    <message>
        <source>Nothing was captured.</source>
        <translation>未捕获任何内容。</translation>
    </message>
    <message>
        <source>Capture the page again?</source>
        <translation>要重新捕获页面吗？</translation>
    </message>
    <message>
        <source>That replaces your edits to its session. Undo brings them back.</source>
        <translation>这会替换你对其会话所做的编辑。撤销即可恢复。</translation>
    </message>
    <message>
        <source>The page asks for files above its folder. May it read all of %1?</source>
        <translation>页面请求了上级文件夹中的文件。允许它读取 %1 中的全部内容吗？</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>The page is not run again until you save it or ask.</source>
        <translation>在你保存页面或主动要求之前，页面不会再次运行。</translation>
    </message>
    <message>
        <source>Capture Again</source>
        <translation>重新捕获</translation>
    </message>
    <message>
        <source>Canvas %1 of %2.</source>
        <translation>画布 %1，共 %2 个。</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>The session now has changes that the page lacks. To mend the page, edit its own tab.</source>
        <translation>会话现在包含页面所没有的更改。要修复页面，请编辑页面自己的标签页。</translation>
    </message>
</context>
<context>
    <name>shaderscope::PictureViews</name>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>过度绘制</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Loop Turns</source>
        <translation>循环迭代次数</translation>
    </message>
    <message>
        <source>NaN and Infinity</source>
        <translation>NaN 和无穷大</translation>
    </message>
    <message>
        <source>S&amp;how As</source>
        <translation>显示为(&amp;H)</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>%1 as red, green and blue, from %2 to %3</source>
        <translation>%1 以红、绿、蓝显示，从 %2 到 %3</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1，从 %2 到 %3</translation>
    </message>
    <message>
        <source>Magenta where a color is NaN or infinite</source>
        <translation>颜色为 NaN 或无穷大处显示为品红色</translation>
    </message>
    <message>
        <source>Facing, with culling off: back is dark and front is light</source>
        <translation>朝向（已关闭剔除）：背面为深色，正面为浅色</translation>
    </message>
    <message>
        <source>%1 is %2 wherever it has a value</source>
        <translation>%1 在所有有值之处均为 %2</translation>
    </message>
    <message>
        <source>%1 is a number nowhere</source>
        <translation>%1 在任何位置都不是数值</translation>
    </message>
    <message>
        <source>%1; magenta is NaN or infinite</source>
        <translation>%1；品红色表示 NaN 或无穷大</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Pixel (%1, %2): %3</source>
        <translation>像素 (%1, %2)：%3</translation>
    </message>
</context>
<context>
    <name>shaderscope::PixelPanel</name>
    <message>
        <source>Pixel history</source>
        <translation>像素历史</translation>
    </message>
    <message>
        <source>This pixel is outside the canvas of %1 × %2.</source>
        <translation>此像素位于 %1 × %2 的画布之外。</translation>
    </message>
    <message>
        <source>Click the picture to see all that happened to a pixel.</source>
        <translation>单击画面，查看某个像素经历的全部过程。</translation>
    </message>
    <message>
        <source>The shader gave (%1).</source>
        <translation>着色器给出 (%1)。</translation>
    </message>
    <message>
        <source>The shader gave no color.</source>
        <translation>着色器未给出颜色。</translation>
    </message>
    <message>
        <source>The pixel went from (%1) to (%2).</source>
        <translation>像素从 (%1) 变为 (%2)。</translation>
    </message>
    <message>
        <source>Nothing covered this pixel, and no step cleared it.</source>
        <translation>没有内容覆盖此像素，也没有步骤清除它。</translation>
    </message>
</context>
<context>
    <name>shaderscope::ProbePanel</name>
    <message>
        <source>turn</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>last</source>
        <translation>最后</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Which time that the shader gets there, in a loop or in a function that is called again.</source>
        <translation>在循环或被反复调用的函数中，取着色器第几次执行到该处的值。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Put the cursor on a variable to see its value over the whole picture.</source>
        <translation>将光标放在变量上，查看它在整个画面中的值。</translation>
    </message>
    <message>
        <source>Its shader is gone.</source>
        <translation>它所在的着色器已不存在。</translation>
    </message>
    <message>
        <source>, the last of up to %1 turns</source>
        <translation>，最后一次迭代（最多 %1 次）</translation>
    </message>
    <message>
        <source>, turn %1 of up to %2</source>
        <translation>，第 %1 次迭代（最多 %2 次）</translation>
    </message>
    <message>
        <source>At the cursor: %1 %2, %3:%4%5</source>
        <translation>光标处：%1 %2，%3:%4%5</translation>
    </message>
    <message>
        <source>%1 %2, %3:%4%5</source>
        <translation>%1 %2，%3:%4%5</translation>
    </message>
    <message>
        <source>No pixel has a number there.</source>
        <translation>没有像素在该处有数值。</translation>
    </message>
    <message>
        <source>Least: %1
Greatest: %2</source>
        <translation>最小值：%1
最大值：%2</translation>
    </message>
    <message>
        <source>Pixels with NaN or infinity: %1</source>
        <translation>含 NaN 或无穷大的像素：%1</translation>
    </message>
</context>
<context>
    <name>shaderscope::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Draw &apos;%1&apos;</source>
        <translation>绘制“%1”</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>The shaders are checked when you press Play.</source>
        <translation>按“播放”后将检查着色器。</translation>
    </message>
    <message>
        <source>There is a bug to find. The answer stays folded until you ask.</source>
        <translation>这里有一个错误等你找出。在你要求之前，答案会保持折叠。</translation>
    </message>
    <message>
        <source>No problems. Errors appear here as you type.</source>
        <translation>没有问题。输入时，错误会显示在这里。</translation>
    </message>
    <message>
        <source>Try Here: %1</source>
        <translation>在此尝试：%1</translation>
    </message>
</context>
<context>
    <name>shaderscope::PropertiesPanel</name>
    <message>
        <source>Add something from the Scene menu, and its settings appear here.</source>
        <translation>从“场景”菜单添加内容后，其设置会显示在这里。</translation>
    </message>
</context>
<context>
    <name>shaderscope::Recovery</name>
    <message>
        <source>Cannot write to %1.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>若发生崩溃，未保存的工作将会丢失。%1</translation>
    </message>
</context>
<context>
    <name>shaderscope::RenderThread</name>
    <message>
        <source>Shaderscope needs OpenGL 3.3, and this display does not offer it. Install or update the graphics driver; on Debian, the package libgl1-mesa-dri works without a GPU.</source>
        <translation>Shaderscope 需要 OpenGL 3.3，但此显示环境不支持。请安装或更新显卡驱动程序；在 Debian 上，软件包 libgl1-mesa-dri 无需 GPU 即可工作。</translation>
    </message>
    <message>
        <source>The graphics driver does not let a second thread draw.</source>
        <translation>显卡驱动程序不允许第二个线程进行绘制。</translation>
    </message>
</context>
<context>
    <name>shaderscope::SceneCommands</name>
    <message>
        <source>S&amp;cene</source>
        <translation>场景(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>绘制(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Effect over the Canvas</source>
        <translation>画布后期效果(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清除(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>程序(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Vertex Array</source>
        <translation>顶点数组(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Buffer</source>
        <translation>缓冲区(&amp;B)</translation>
    </message>
    <message>
        <source>Ta&amp;rget</source>
        <translation>目标(&amp;R)</translation>
    </message>
    <message>
        <source>Data &amp;Texture</source>
        <translation>数据纹理(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Image, or Cube Map from Six…</source>
        <translation>图像或六图立方体贴图(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>上移(&amp;P)</translation>
    </message>
    <message>
        <source>Move Dow&amp;n</source>
        <translation>下移(&amp;N)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>Replace the Draw&apos;s &amp;Geometry</source>
        <translation>替换绘制的几何体(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Triangle</source>
        <translation>三角形(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quad</source>
        <translation>四边形(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>平面网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Cube</source>
        <translation>立方体(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>球体(&amp;S)</translation>
    </message>
    <message>
        <source>T&amp;orus</source>
        <translation>圆环(&amp;O)</translation>
    </message>
    <message>
        <source>From a &amp;Model…</source>
        <translation>来自模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Replace Geometry</source>
        <translation>替换几何体</translation>
    </message>
    <message>
        <source>Take the Geometry of a Model</source>
        <translation>使用模型的几何体</translation>
    </message>
    <message>
        <source>Models (*.%1)</source>
        <translation>模型 (*.%1)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>The geometry was not replaced.</source>
        <translation>未替换几何体。</translation>
    </message>
    <message>
        <source>Choose an Image, or Six for a Cube Map</source>
        <translation>选择一张图像，或为立方体贴图选择六张</translation>
    </message>
    <message>
        <source>Images (*.%1)</source>
        <translation>图像 (*.%1)</translation>
    </message>
    <message>
        <source>No texture was made from %1.</source>
        <translation>未能用 %1 创建纹理。</translation>
    </message>
    <message>
        <source>No texture was made.</source>
        <translation>未创建纹理。</translation>
    </message>
    <message>
        <source>%1 is a %2. A sampler2D takes one image, and a samplerCube six.</source>
        <translation>%1 是 %2。sampler2D 需要一张图像，samplerCube 需要六张。</translation>
    </message>
    <message>
        <source>Add Texture</source>
        <translation>添加纹理</translation>
    </message>
    <message>
        <source>Feed %1</source>
        <translation>为 %1 提供数据</translation>
    </message>
</context>
<context>
    <name>shaderscope::StackEditor</name>
    <message>
        <source>Makes far things small. The field of view is in degrees; an aspect of 0 follows the canvas.</source>
        <translation>使远处的物体变小。视场角以度为单位；宽高比为 0 时跟随画布。</translation>
    </message>
    <message>
        <source>Maps a box to clip space, without perspective.</source>
        <translation>将一个长方体映射到裁剪空间，不带透视。</translation>
    </message>
    <message>
        <source>Puts the eye at one point, looking at another.</source>
        <translation>将视点放在一点，看向另一点。</translation>
    </message>
    <message>
        <source>Moves.</source>
        <translation>平移。</translation>
    </message>
    <message>
        <source>Turns by an angle in degrees about an axis.</source>
        <translation>绕轴旋转一个角度（以度为单位）。</translation>
    </message>
    <message>
        <source>Stretches along each axis.</source>
        <translation>沿各轴缩放。</translation>
    </message>
    <message>
        <source>Maps pixels, counted from the top left, to clip space. A size of 0 follows the canvas.</source>
        <translation>将从左上角算起的像素坐标映射到裁剪空间。大小为 0 时跟随画布。</translation>
    </message>
    <message>
        <source>Turns the product of the transforms above it into the matrix for normals.</source>
        <translation>将其上方各变换的乘积转为法线矩阵。</translation>
    </message>
    <message>
        <source>+ each second</source>
        <translation>+ 每秒</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>Use the third row and column to translate 2D points, in place of z.</source>
        <translation>将第三行和第三列用于平移 2D 点，而不是用于 z。</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1 %2 each second</source>
        <translation>%1 %2 每秒变化量</translation>
    </message>
    <message>
        <source>Hold &amp;Still</source>
        <translation>保持不变(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Change with Time</source>
        <translation>随时间变化(&amp;C)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Add a transform. The last one in the stack is the first to move a vertex.</source>
        <translation>添加变换。栈中最后一个变换最先作用于顶点。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>shaderscope::StatePanel</name>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Solid arrows are bindings; dashed ones refer by number. Double-click a value to edit it.</source>
        <translation>实线箭头表示绑定；虚线箭头表示按编号引用。双击值即可编辑。</translation>
    </message>
    <message>
        <source>The state appears when you press Play.</source>
        <translation>按“播放”后将显示状态。</translation>
    </message>
    <message>
        <source>Add a draw from the Scene menu, and its state appears here.</source>
        <translation>从“场景”菜单添加绘制后，其状态会显示在这里。</translation>
    </message>
    <message>
        <source>The draw &apos;%1&apos; is hidden, so no call is made for it.</source>
        <translation>绘制“%1”已隐藏，因此不会为它发出调用。</translation>
    </message>
    <message>
        <source>after call %1</source>
        <translation>（调用 %1 之后）</translation>
    </message>
    <message>
        <source>at the draw &apos;%1&apos;</source>
        <translation>（绘制“%1”时）</translation>
    </message>
    <message>
        <source>Export the Diagram</source>
        <translation>导出状态图</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>The diagram was not exported.</source>
        <translation>未导出状态图。</translation>
    </message>
</context>
<context>
    <name>shaderscope::StateTracker</name>
    <message>
        <source>The picture after call %1 of %2</source>
        <translation>调用 %1 之后的画面（共 %2 个调用）</translation>
    </message>
</context>
<context>
    <name>shaderscope::TexelView</name>
    <message>
        <source>Texels</source>
        <translation>纹素</translation>
    </message>
</context>
<context>
    <name>shaderscope::TexturePanel</name>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Mip level</source>
        <translation>Mip 级别</translation>
    </message>
    <message>
        <source>Face or layer</source>
        <translation>面或层</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Show in the Picture</source>
        <translation>在画面中显示</translation>
    </message>
    <message>
        <source>There is no texture yet. Drop an image on the window, or add one from the Scene menu.</source>
        <translation>还没有纹理。请将图像拖放到窗口上，或从“场景”菜单添加。</translation>
    </message>
    <message>
        <source>There, its pixels have a history and can be traced.</source>
        <translation>在那里可以查看其像素的历史并进行跟踪。</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>所有通道</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Reload the image when its file changes, and save a link to it in place of its bytes.</source>
        <translation>文件更改时重新加载图像，并保存指向它的链接而不是其字节。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>alpha</translation>
    </message>
    <message>
        <source>Level %1: %2 × %3</source>
        <translation>级别 %1：%2 × %3</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>层 %1</translation>
    </message>
    <message>
        <source>Texel (%1, %2): %3</source>
        <translation>纹素 (%1, %2)：%3</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黑</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Its filters, wrap and flip are under Properties.</source>
        <translation>过滤、环绕和翻转设置在“特性”中。</translation>
    </message>
    <message>
        <source>The value that shows as this. The texture does not change.</source>
        <translation>显示为此颜色的值。纹理本身不变。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适配</translation>
    </message>
    <message>
        <source>Show the least value as black and the greatest as white. Press again to go back.</source>
        <translation>将最小值显示为黑色，最大值显示为白色。再按一次即可还原。</translation>
    </message>
    <message>
        <source>All faces</source>
        <translation>所有面</translation>
    </message>
    <message>
        <source>%1, %2. t = 0 is at the top.</source>
        <translation>%1，%2。t = 0 位于顶部。</translation>
    </message>
    <message>
        <source>%1, %2. t = 0 is at the bottom.</source>
        <translation>%1，%2。t = 0 位于底部。</translation>
    </message>
</context>
<context>
    <name>shaderscope::TimingPanel</name>
    <message>
        <source>GPU time</source>
        <translation>GPU 时间</translation>
    </message>
    <message>
        <source>Pass and step</source>
        <translation>渲染遍和步骤</translation>
    </message>
    <message>
        <source>GPU time, ms</source>
        <translation>GPU 时间（毫秒）</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>To the canvas</source>
        <translation>输出到画布</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>输出到 %1</translation>
    </message>
    <message>
        <source>The canvas&apos;s own clear and antialiasing</source>
        <translation>画布自身的清除和抗锯齿</translation>
    </message>
    <message>
        <source>%1 ms a frame</source>
        <translation>每帧 %1 毫秒</translation>
    </message>
</context>
<context>
    <name>shaderscope::ToyTools</name>
    <message>
        <source>Shadertoy &amp;Tabs</source>
        <translation>Shadertoy 标签页(&amp;T)</translation>
    </message>
    <message>
        <source>Add or remove a Shadertoy tab</source>
        <translation>添加或移除 Shadertoy 标签页</translation>
    </message>
    <message>
        <source>Take Out the Paste</source>
        <translation>撤回粘贴的内容</translation>
    </message>
    <message>
        <source>This is from Shadertoy, and needs a session of its own.</source>
        <translation>此内容来自 Shadertoy，需要单独的会话。</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::TracePanel</name>
    <message>
        <source>What is traced</source>
        <translation>跟踪对象</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>First Step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>单步后退</translation>
    </message>
    <message>
        <source>Step Over</source>
        <translation>单步跳过</translation>
    </message>
    <message>
        <source>Step Into</source>
        <translation>单步进入</translation>
    </message>
    <message>
        <source>Step Out</source>
        <translation>单步跳出</translation>
    </message>
    <message>
        <source>Run to the Cursor&apos;s Line</source>
        <translation>运行到光标所在行</translation>
    </message>
    <message>
        <source>Last Step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Select a vertex, in the Vertices table or in a pixel&apos;s triangle, to step through its shader.</source>
        <translation>在“顶点”表或某个像素的三角形中选择顶点，即可单步执行其着色器。</translation>
    </message>
    <message>
        <source>Click the picture to step through a pixel&apos;s shader.</source>
        <translation>单击画面，即可单步执行某个像素的着色器。</translation>
    </message>
    <message>
        <source>%1, from before the error</source>
        <translation>%1，出错之前的结果</translation>
    </message>
    <message>
        <source>of vertex %1 of &apos;%2&apos;</source>
        <translation>（“%2”的顶点 %1）</translation>
    </message>
    <message>
        <source>of the pixel (%1, %2) of &apos;%3&apos;</source>
        <translation>（“%3”的像素 (%1, %2)）</translation>
    </message>
    <message>
        <source>The shader does nothing.</source>
        <translation>着色器未执行任何操作。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
</context>
<context>
    <name>shaderscope::TransportBar</name>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rewind</source>
        <translation>回到开头(&amp;R)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一帧(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前进一帧(&amp;F)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The time that the last frame took to draw</source>
        <translation>绘制上一帧所用的时间</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
</context>
<context>
    <name>shaderscope::TunePopup</name>
    <message>
        <source>Make a Uniform of It…</source>
        <translation>提取为 Uniform…</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Saturation and brightness</source>
        <translation>饱和度和亮度</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
</context>
<context>
    <name>shaderscope::Tuner</name>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Put the cursor on a number, a vec2 of numbers or a color.</source>
        <translation>请将光标放在数字、由数字组成的 vec2 或颜色上。</translation>
    </message>
    <message>
        <source>Make a Uniform</source>
        <translation>提取为 Uniform</translation>
    </message>
    <message>
        <source>The name of the uniform that takes the place of %1:</source>
        <translation>用于取代 %1 的 uniform 的名称：</translation>
    </message>
</context>
<context>
    <name>shaderscope::TurnPlot</name>
    <message>
        <source>%1, written once%2</source>
        <translation>%1，写入 1 次%2</translation>
    </message>
    <message>
        <source>%1, written %2 times</source>
        <translation>%1，写入 %2 次</translation>
    </message>
    <message>
        <source>%1; NaN or infinite in %2</source>
        <translation>%1；其中 %2 次为 NaN 或无穷大</translation>
    </message>
    <message>
        <source>Choose a variable to plot it over a loop&apos;s turns.</source>
        <translation>选择一个变量，画出它随循环迭代的变化。</translation>
    </message>
</context>
<context>
    <name>shaderscope::UniformRow</name>
    <message>
        <source>Time in seconds</source>
        <translation>时间（秒）</translation>
    </message>
    <message>
        <source>Time since last frame</source>
        <translation>距上一帧的时间</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Mouse, from 0 to 1</source>
        <translation>鼠标（0 到 1）</translation>
    </message>
    <message>
        <source>Mouse, as on Shadertoy</source>
        <translation>鼠标（同 Shadertoy）</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>帧编号</translation>
    </message>
    <message>
        <source>Canvas size</source>
        <translation>画布大小</translation>
    </message>
    <message>
        <source>Mouse position</source>
        <translation>鼠标位置</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Model (identity)</source>
        <translation>模型（单位矩阵）</translation>
    </message>
    <message>
        <source>Camera view</source>
        <translation>相机视图</translation>
    </message>
    <message>
        <source>Camera projection</source>
        <translation>相机投影</translation>
    </message>
    <message>
        <source>Camera view × model</source>
        <translation>相机视图 × 模型</translation>
    </message>
    <message>
        <source>Camera projection × view</source>
        <translation>相机投影 × 视图</translation>
    </message>
    <message>
        <source>Camera normal matrix</source>
        <translation>相机法线矩阵</translation>
    </message>
    <message>
        <source>Camera position</source>
        <translation>相机位置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Transform stack</source>
        <translation>变换栈</translation>
    </message>
    <message>
        <source>Texture size</source>
        <translation>纹理大小</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制数据</translation>
    </message>
    <message>
        <source>What feeds this uniform</source>
        <translation>此 uniform 的数据来源</translation>
    </message>
    <message>
        <source>Load an Image…</source>
        <translation>加载图像…</translation>
    </message>
    <message>
        <source>Pick a Color…</source>
        <translation>选取颜色…</translation>
    </message>
    <message>
        <source>Camera projection × view × model</source>
        <translation>相机投影 × 视图 × 模型</translation>
    </message>
</context>
<context>
    <name>shaderscope::UniformsPanel</name>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>drop an image here</source>
        <translation>将图像拖放到这里</translation>
    </message>
    <message>
        <source>reads &apos;%1&apos;</source>
        <translation>读取“%1”</translation>
    </message>
    <message>
        <source>Uniforms belong to a draw, and this session has none.</source>
        <translation>uniform 属于绘制，而此会话没有绘制。</translation>
    </message>
    <message>
        <source>The uniforms appear when you press Play.</source>
        <translation>按“播放”后将显示 uniform。</translation>
    </message>
    <message>
        <source>The uniforms appear once the shaders compile.</source>
        <translation>着色器编译通过后将显示 uniform。</translation>
    </message>
    <message>
        <source>Declare a uniform in a shader, such as
uniform float amount;
and its control appears here.</source>
        <translation>在着色器中声明 uniform，例如
uniform float amount;
它的控件就会显示在这里。</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 uniforms.</source>
        <translation>这里是 %2 个 uniform 中的前 %1 个。</translation>
    </message>
    <message>
        <source>of the draw &apos;%1&apos;</source>
        <translation>（绘制“%1”）</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::VariableTree</name>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Locals</source>
        <translation>局部变量</translation>
    </message>
    <message>
        <source>Globals</source>
        <translation>全局变量</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniform</translation>
    </message>
    <message>
        <source>not followed past the first %1</source>
        <translation>仅跟踪前 %1 个</translation>
    </message>
</context>
<context>
    <name>shaderscope::VertexModel</name>
    <message>
        <source>stored</source>
        <translation>存储值</translation>
    </message>
    <message>
        <source>received</source>
        <translation>接收值</translation>
    </message>
    <message>
        <source>clip space</source>
        <translation>裁剪空间</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>NDC
xyz / w</source>
        <translation>NDC
xyz / w</translation>
    </message>
    <message>
        <source>Window
pixels, depth</source>
        <translation>窗口
像素、深度</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>%1 stores %2 numbers for each vertex, not %3.</source>
        <translation>%1 为每个顶点存储 %2 个数，而不是 %3 个。</translation>
    </message>
    <message>
        <source>The rows count the vertices in the order in which they are drawn.</source>
        <translation>各行按绘制顺序为顶点计数。</translation>
    </message>
    <message>
        <source>Which vertex of the buffers this row reads.</source>
        <translation>此行读取缓冲区中的哪个顶点。</translation>
    </message>
    <message>
        <source>Whether the vertex is clipped, and whether the triangle that it ends faces front or back.</source>
        <translation>顶点是否被裁剪，以及以它结束的三角形朝向正面还是背面。</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of plain numbers.</source>
        <translation>“%1”不是普通数字的列表。</translation>
    </message>
</context>
<context>
    <name>shaderscope::VertexOverlay</name>
    <message>
        <source>Show &amp;Wireframe</source>
        <translation>显示线框(&amp;W)</translation>
    </message>
    <message>
        <source>Show Vertex &amp;Numbers</source>
        <translation>显示顶点编号(&amp;N)</translation>
    </message>
    <message>
        <source>Show Win&amp;ding</source>
        <translation>显示环绕方向(&amp;D)</translation>
    </message>
    <message>
        <source>front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Only the first part of this draw is marked.</source>
        <translation>仅标出了此绘制的前一部分。</translation>
    </message>
</context>
<context>
    <name>shaderscope::VertexPanel</name>
    <message>
        <source>instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Select a draw under Scene, or add one, to see its vertices.</source>
        <translation>在“场景”中选择或添加一个绘制，以查看其顶点。</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>of the draw &apos;%1&apos;</source>
        <translation>（绘制“%1”）</translation>
    </message>
    <message>
        <source>The vertex shader did not run. %1</source>
        <translation>顶点着色器未运行。%1</translation>
    </message>
</context>
<context>
    <name>shaderscope::Viewport</name>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Move Camera</source>
        <translation>移动相机</translation>
    </message>
</context>
<context>
    <name>shaderscope::ViewportPanel</name>
    <message>
        <source>&amp;Picture</source>
        <translation>画面(&amp;P)</translation>
    </message>
    <message>
        <source>The canvas or the target that is shown</source>
        <translation>所显示的画布或目标</translation>
    </message>
    <message>
        <source>Canvas size and settings</source>
        <translation>画布大小和设置</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>C&amp;opy Picture</source>
        <translation>复制图片(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save Picture…</source>
        <translation>保存图片(&amp;S)…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Zoom Out</source>
        <translation>缩小(&amp;Z)</translation>
    </message>
    <message>
        <source>Fi&amp;t</source>
        <translation>适应(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Actual Pixels</source>
        <translation>实际像素(&amp;A)</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填满</translation>
    </message>
    <message>
        <source>Fill: %1 × %2</source>
        <translation>填满：%1 × %2</translation>
    </message>
    <message>
        <source>Fixed: %1 × %2</source>
        <translation>固定：%1 × %2</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Nothing has been drawn yet.</source>
        <translation>尚未绘制任何内容。</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>未保存图片。</translation>
    </message>
</context>
<context>
    <name>shaderscope::Workspace</name>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Add to the scene</source>
        <translation>添加到场景</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>The graphics driver gives no context for this view.</source>
        <translation>显卡驱动程序未能为此视图提供上下文。</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniform</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何体</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation>跟踪(&amp;T)</translation>
    </message>
    <message>
        <source>Pro&amp;be the Variable at the Cursor</source>
        <translation>用探针查看光标处的变量(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Write Layout</source>
        <translation>编写布局(&amp;W)</translation>
    </message>
    <message>
        <source>V&amp;ertices Layout</source>
        <translation>顶点布局(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;State Layout</source>
        <translation>状态布局(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Debug Layout</source>
        <translation>调试布局(&amp;D)</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>面板(&amp;A)</translation>
    </message>
</context>
</TS>
