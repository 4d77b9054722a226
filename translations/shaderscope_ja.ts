<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Examples</name>
    <message>
        <source>A rectangle colored from normalized bytes</source>
        <translation>正規化したバイトで色を付けた長方形</translation>
    </message>
    <message>
        <source>A cube from one interleaved buffer</source>
        <translation>1 つのインターリーブバッファーで作る立方体</translation>
    </message>
    <message>
        <source>A mirror ball in a cube map</source>
        <translation>キューブマップの中の鏡面の球</translation>
    </message>
    <message>
        <source>Ripples: a simulation that feeds on its last frame</source>
        <translation>波紋: 前のフレームを入力にするシミュレーション</translation>
    </message>
    <message>
        <source>The missing kite</source>
        <translation>消えた凧</translation>
    </message>
    <message>
        <source>This should show an orange kite. Why is the canvas empty?</source>
        <translation>オレンジ色の凧が表示されるはずです。なぜキャンバスは空なのでしょうか?</translation>
    </message>
    <message>
        <source>The white flag</source>
        <translation>白い旗</translation>
    </message>
    <message>
        <source>This flag should fade from green to blue. Why is it white?</source>
        <translation>この旗は緑から青へのグラデーションになるはずです。なぜ白いのでしょうか?</translation>
    </message>
    <message>
        <source>The black tile</source>
        <translation>黒いタイル</translation>
    </message>
    <message>
        <source>This tile should show a checkerboard. Why is it black?</source>
        <translation>このタイルは市松模様になるはずです。なぜ黒いのでしょうか?</translation>
    </message>
    <message>
        <source>The lost mountain</source>
        <translation>失われた山</translation>
    </message>
    <message>
        <source>This should show a gray peak, and every vertex is in view. Where do its pixels go?</source>
        <translation>灰色の山が表示されるはずで、頂点もすべて視野内にあります。ピクセルはどこへ行ったのでしょうか?</translation>
    </message>
    <message>
        <source>The sail out of sight</source>
        <translation>見えない帆</translation>
    </message>
    <message>
        <source>This should show a white sail, three units from the camera. Where is it?</source>
        <translation>カメラから距離 3 の位置に白い帆が表示されるはずです。どこにあるのでしょうか?</translation>
    </message>
    <message>
        <source>One triangle</source>
        <translation>1 つの三角形</translation>
    </message>
    <message>
        <source>A blur and an edge filter, pass by pass</source>
        <translation>パスごとに見るぼかしとエッジフィルター</translation>
    </message>
    <message>
        <source>121 boxes in one draw</source>
        <translation>1 回の描画で 121 個の箱</translation>
    </message>
    <message>
        <source>Ambient, diffuse and specular light</source>
        <translation>環境光、拡散反射光、鏡面反射光</translation>
    </message>
    <message>
        <source>Twelve vertices as points and lines</source>
        <translation>12 個の頂点で描く点と線</translation>
    </message>
    <message>
        <source>Ray marching, as on Shadertoy</source>
        <translation>Shadertoy 風のレイマーチング</translation>
    </message>
    <message>
        <source>Shadows from a depth texture</source>
        <translation>深度テクスチャによる影</translation>
    </message>
    <message>
        <source>A textured cube that turns</source>
        <translation>回転するテクスチャ付きの立方体</translation>
    </message>
    <message>
        <source>Two draws that share their buffers</source>
        <translation>バッファーを共有する 2 つの描画</translation>
    </message>
    <message>
        <source>Color from clip space, interpolated</source>
        <translation>クリップ空間の座標から補間した色</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Everything that WebGL draws starts as numbers in a buffer. Follow three corners from there to the screen. Ctrl+Z undoes any change that you make.</source>
        <translation>WebGL が描くものはすべて、バッファー内の数値から始まります。3 つの頂点がそこから画面に届くまでを追いましょう。変更はどれも Ctrl+Z で元に戻せます。</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>バッファー</translation>
    </message>
    <message>
        <source>A buffer is only bytes. These are six floats: x and y for three corners. Type 0.5 over the first -1, and watch the corner move.</source>
        <translation>バッファーはただのバイト列です。ここには 3 つの頂点の x と y、計 6 個の float があります。最初の -1 を 0.5 に書き換えて、頂点が動くのを見てみましょう。</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>An attribute says how the shader reads the buffer: here two floats for each vertex. Set its size to 1, and each vertex gets one number, as x, with y at 0.</source>
        <translation>属性は、シェーダーがバッファーをどう読むかを決めます。ここでは頂点ごとに float を 2 個読みます。size を 1 にすると、各頂点は数値を 1 個だけ x として受け取り、y は 0 になります。</translation>
    </message>
    <message>
        <source>Vertex shader</source>
        <translation>頂点シェーダー</translation>
    </message>
    <message>
        <source>The vertex shader runs once for each vertex and sets `gl_Position`. The canvas spans -1 to 1. Write `position * 0.5` for `position`.</source>
        <translation>頂点シェーダーは頂点ごとに 1 回実行され、`gl_Position` を設定します。キャンバスの範囲は -1 から 1 です。`position` を `position * 0.5` に書き換えてみましょう。</translation>
    </message>
    <message>
        <source>This table has what went into the vertex shader and what came out. Click a row to mark that vertex in the picture.</source>
        <translation>この表は頂点シェーダーの入力と出力を示します。行をクリックすると、プレビューでその頂点に印が付きます。</translation>
    </message>
    <message>
        <source>Fragment shader</source>
        <translation>フラグメントシェーダー</translation>
    </message>
    <message>
        <source>The fragment shader runs once for each pixel that the triangle covers, and gives its color. Press Ctrl+K to pick another.</source>
        <translation>フラグメントシェーダーは三角形が覆うピクセルごとに 1 回実行され、その色を決めます。Ctrl+K を押して別の色を選んでみましょう。</translation>
    </message>
    <message>
        <source>The vertex shader runs three times, yet thousands of pixels get colors of their own. See what happens in between.</source>
        <translation>頂点シェーダーは 3 回しか実行されないのに、何千ものピクセルにそれぞれの色が付きます。その間に何が起きているのか見てみましょう。</translation>
    </message>
    <message>
        <source>Varyings</source>
        <translation>varying</translation>
    </message>
    <message>
        <source>A varying carries a value from each vertex towards the pixels. Change one 0.5 here: hold Ctrl and drag the number.</source>
        <translation>varying は各頂点からピクセルへ値を運びます。Ctrl を押しながら数値をドラッグして、ここの 0.5 を 1 つ変えてみましょう。</translation>
    </message>
    <message>
        <source>Rasterizing</source>
        <translation>ラスタライズ</translation>
    </message>
    <message>
        <source>The rasterizer finds the pixels whose centers lie in the triangle, and blends the three values by nearness. Click near a corner in the picture, then in the middle, and compare the weights.</source>
        <translation>ラスタライザーは中心が三角形の内側にあるピクセルを求め、3 つの値を近さに応じて混ぜ合わせます。プレビューで頂点の近くと中央を順にクリックして、重みを比べてみましょう。</translation>
    </message>
    <message>
        <source>Here the blend arrives. Write `floor(v_color * 8.0) / 8.0` for `v_color` to see it in steps.</source>
        <translation>混ぜ合わせた値はここに届きます。`v_color` を `floor(v_color * 8.0) / 8.0` に書き換えると、段階状に表示されます。</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>行列</translation>
    </message>
    <message>
        <source>One matrix moves all three corners. Drag the angle of its `rotate` step. The colors stay in place, since they come from the position on the canvas.</source>
        <translation>1 つの行列が 3 つの頂点すべてを動かします。`rotate` ステップの角度をドラッグしてみましょう。色はキャンバス上の位置から決まるので、その場にとどまります。</translation>
    </message>
    <message>
        <source>A buffer can hold smaller numbers than floats. Here each color takes four bytes.</source>
        <translation>バッファーには float より小さな型の数値も入れられます。ここでは 1 色が 4 バイトです。</translation>
    </message>
    <message>
        <source>Each row is red, green, blue and alpha, from 0 to 255. Type 0 over the first 230.</source>
        <translation>各行は赤、緑、青、アルファで、範囲は 0 から 255 です。最初の 230 を 0 に書き換えてみましょう。</translation>
    </message>
    <message>
        <source>`a_color` is normalized, so 255 reaches the shader as 1.0. Turn that off: every channel is then far above 1, and the colors burn out to white.</source>
        <translation>`a_color` は正規化されているので、255 は 1.0 としてシェーダーに届きます。正規化をオフにしてみましょう。どのチャンネルも 1 を大きく超え、色が白飛びします。</translation>
    </message>
    <message>
        <source>A solid needs depth, and a way to leave out the faces that look away. This cube also keeps positions and colors in one buffer.</source>
        <translation>立体には、深度と、向こうを向いた面を省く仕組みが必要です。また、この立方体は位置と色を 1 つのバッファーにまとめています。</translation>
    </message>
    <message>
        <source>Both attributes step 24 bytes from one vertex to the next. `aColor` starts 12 bytes in. Set its offset to 0, and it reads the positions as colors.</source>
        <translation>どちらの属性も、次の頂点まで 24 バイトずつ進みます。`aColor` は先頭から 12 バイトの位置で始まります。その offset を 0 にすると、位置を色として読み取ります。</translation>
    </message>
    <message>
        <source>Indices let two triangles share a vertex. Each row is a triangle. Swap two numbers in the first: it now winds the other way, and is culled.</source>
        <translation>インデックスを使うと、2 つの三角形で頂点を共有できます。1 行が 1 つの三角形です。最初の行の数値を 2 つ入れ替えてみましょう。巻き順が逆になり、カリングされます。</translation>
    </message>
    <message>
        <source>Depth and culling</source>
        <translation>深度とカリング</translation>
    </message>
    <message>
        <source>Culling drops triangles that face away. Set the culled face to `FRONT` to look at the inside. Then turn culling off: the depth test still keeps the nearest face.</source>
        <translation>カリングは向こうを向いた三角形を取り除きます。カリングする面を `FRONT` にして、内側を見てみましょう。次にカリングをオフにします。それでも深度テストによって一番手前の面が残ります。</translation>
    </message>
    <message>
        <source>One triangle is drawn twice. Only a matrix differs between the two draws.</source>
        <translation>1 つの三角形を 2 回描画しています。2 つの描画で違うのは行列だけです。</translation>
    </message>
    <message>
        <source>Read the stack from the bottom: `translate` places the model, `lookAt` is the camera, and `perspective` the lens. Drag `translate`&apos;s z to push this triangle away.</source>
        <translation>スタックは下から読みます。`translate` がモデルを配置し、`lookAt` がカメラ、`perspective` がレンズです。`translate` の z をドラッグして、この三角形を遠ざけてみましょう。</translation>
    </message>
    <message>
        <source>This is the other draw, with a matrix of its own. Drag its field of view, and only this triangle changes.</source>
        <translation>こちらはもう一方の描画で、専用の行列を持っています。視野角をドラッグすると、この三角形だけが変わります。</translation>
    </message>
    <message>
        <source>The matrix gives x, y, z and w. The GPU then divides by w, which makes far things small. Write 2.0 for this 1.0, and see the triangles shrink.</source>
        <translation>行列から x、y、z、w が得られます。その後 GPU が w で割るので、遠くのものは小さくなります。この 1.0 を 2.0 に書き換えて、三角形が縮むのを見てみましょう。</translation>
    </message>
    <message>
        <source>See how an image gets onto a cube. For the very first steps, open &quot;One triangle&quot; in the gallery.</source>
        <translation>画像が立方体に貼られる仕組みを見てみましょう。基礎から始めるには、ギャラリーで「1 つの三角形」を開いてください。</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>A texture is a grid of colors, with smaller copies for when it is far away. Drop an image file on the window to use your own.</source>
        <translation>テクスチャは色を格子状に並べたもので、遠くにあるとき用の縮小版も持っています。自分の画像を使うには、画像ファイルをウィンドウにドロップします。</translation>
    </message>
    <message>
        <source>Each vertex names a place on the texture, from 0 to 1. Type 0.5 over a 1, and the image stretches on that face.</source>
        <translation>各頂点は、テクスチャ上の位置を 0 から 1 で指定します。1 のどれかを 0.5 に書き換えると、その面の画像が引き伸ばされます。</translation>
    </message>
    <message>
        <source>Each pixel looks up its blend of those places. Write `vTexCoord * 3.0` here, and the image repeats.</source>
        <translation>各ピクセルは、それらを補間した位置の色を読み取ります。ここを `vTexCoord * 3.0` にすると、画像が繰り返されます。</translation>
    </message>
    <message>
        <source>The sampler decides what lies beyond 1, and between texels. Set `wrapS` to `CLAMP_TO_EDGE`, or `magFilter` to `NEAREST`.</source>
        <translation>1 より外側やテクセルの間がどうなるかは、サンプラーが決めます。`wrapS` を `CLAMP_TO_EDGE` に、または `magFilter` を `NEAREST` にしてみましょう。</translation>
    </message>
    <message>
        <source>%1 Then undo that with Ctrl+Z.</source>
        <translation>%1その後、Ctrl+Z で元に戻します。</translation>
    </message>
    <message>
        <source>This table has the stored bytes beside what the shader received from them.</source>
        <translation>この表には、格納されたバイトと、そこからシェーダーが受け取った値が並んでいます。</translation>
    </message>
    <message>
        <source>With culling off, turn the depth test off too. Each face now paints over the ones before it, near or far.</source>
        <translation>カリングをオフにしたまま、深度テストもオフにしてみましょう。遠近に関係なく、各面がそれ以前の面を上書きします。</translation>
    </message>
    <message>
        <source>Click the cube. This list has each triangle that reached the pixel. Without the depth test, the last one wins.</source>
        <translation>立方体をクリックしてみましょう。この一覧には、そのピクセルに届いた三角形がすべて並びます。深度テストがなければ、最後のものが残ります。</translation>
    </message>
    <message>
        <source>`uModel` turns the cube and moves it away, and `uProjection` is the lens. In the `rotate` step, drag the angle that is added each second.</source>
        <translation>`uModel` は立方体を回転させて遠ざけ、`uProjection` はレンズです。`rotate` ステップで、毎秒加算される角度をドラッグしてみましょう。</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Turns degrees into radians.</source>
        <translation>度をラジアンに変換します。</translation>
    </message>
    <message>
        <source>Turns radians into degrees.</source>
        <translation>ラジアンを度に変換します。</translation>
    </message>
    <message>
        <source>The sine of an angle in radians: a wave from -1 to 1 that repeats every 2π.</source>
        <translation>角度 (ラジアン) の正弦です。-1 から 1 の間を 2π 周期で繰り返す波になります。</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians: the same wave as sin, starting at 1.</source>
        <translation>角度 (ラジアン) の余弦です。sin と同じ波で、1 から始まります。</translation>
    </message>
    <message>
        <source>The tangent of an angle in radians: sin divided by cos.</source>
        <translation>角度 (ラジアン) の正接です。sin を cos で割った値です。</translation>
    </message>
    <message>
        <source>The angle whose sine is x. Undefined outside -1 to 1.</source>
        <translation>正弦が x になる角度です。-1 から 1 の範囲外では未定義です。</translation>
    </message>
    <message>
        <source>The angle whose cosine is x. Undefined outside -1 to 1.</source>
        <translation>余弦が x になる角度です。-1 から 1 の範囲外では未定義です。</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), from -π to π, or the angle of a slope. Undefined at (0, 0).</source>
        <translation>点 (x, y) の角度 (-π から π)、または傾きの角度です。(0, 0) では未定義です。</translation>
    </message>
    <message>
        <source>The hyperbolic sine or cosine. Both grow as fast as exp.</source>
        <translation>双曲線正弦または双曲線余弦です。どちらも exp と同じ速さで増加します。</translation>
    </message>
    <message>
        <source>An S-shaped curve from -1 to 1, often used to tame bright colors.</source>
        <translation>-1 から 1 の S 字曲線です。明るすぎる色を抑えるのによく使われます。</translation>
    </message>
    <message>
        <source>The inverse of a hyperbolic function.</source>
        <translation>双曲線関数の逆関数です。</translation>
    </message>
    <message>
        <source>x to the power of y. Undefined for a negative x, even when y is whole.</source>
        <translation>x の y 乗です。x が負の場合は、y が整数でも未定義です。</translation>
    </message>
    <message>
        <source>e to the power of x.</source>
        <translation>e の x 乗です。</translation>
    </message>
    <message>
        <source>The natural logarithm. Undefined unless x is above 0.</source>
        <translation>自然対数です。x が 0 以下の場合は未定義です。</translation>
    </message>
    <message>
        <source>2 to the power of x.</source>
        <translation>2 の x 乗です。</translation>
    </message>
    <message>
        <source>The logarithm to base 2. Undefined unless x is above 0.</source>
        <translation>2 を底とする対数です。x が 0 以下の場合は未定義です。</translation>
    </message>
    <message>
        <source>The square root. Undefined for a negative x.</source>
        <translation>平方根です。x が負の場合は未定義です。</translation>
    </message>
    <message>
        <source>1 divided by the square root. Undefined unless x is above 0.</source>
        <translation>平方根の逆数です。x が 0 以下の場合は未定義です。</translation>
    </message>
    <message>
        <source>x without its sign.</source>
        <translation>x から符号を除いた値です。</translation>
    </message>
    <message>
        <source>-1, 0 or 1, as x is negative, zero or positive.</source>
        <translation>x が負なら -1、ゼロなら 0、正なら 1 です。</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>小さい方の整数に丸めます。</translation>
    </message>
    <message>
        <source>Rounds up to a whole number.</source>
        <translation>大きい方の整数に丸めます。</translation>
    </message>
    <message>
        <source>Rounds toward zero.</source>
        <translation>ゼロの方向に丸めます。</translation>
    </message>
    <message>
        <source>The nearest whole number. A half may go either way.</source>
        <translation>最も近い整数です。ちょうど中間の値はどちらにも丸められる可能性があります。</translation>
    </message>
    <message>
        <source>The nearest whole number. A half goes to the even one.</source>
        <translation>最も近い整数です。ちょうど中間の値は偶数の方に丸められます。</translation>
    </message>
    <message>
        <source>What is left of x above floor(x): a ramp from 0 to 1 that repeats.</source>
        <translation>x から floor(x) を引いた残りです。0 から 1 への上昇を繰り返します。</translation>
    </message>
    <message>
        <source>The remainder of x divided by y. It has the sign of y, so it repeats evenly through zero.</source>
        <translation>x を y で割った余りです。符号は y と同じなので、ゼロをまたいでも均等に繰り返します。</translation>
    </message>
    <message>
        <source>Splits x into its fraction, which it returns, and its whole part.</source>
        <translation>x を小数部と整数部に分け、小数部を返します。</translation>
    </message>
    <message>
        <source>The smaller of the two, for each component.</source>
        <translation>成分ごとに、2 つのうち小さい方を返します。</translation>
    </message>
    <message>
        <source>The larger of the two, for each component.</source>
        <translation>成分ごとに、2 つのうち大きい方を返します。</translation>
    </message>
    <message>
        <source>Keeps x between low and high.</source>
        <translation>x を下限と上限の間に収めます。</translation>
    </message>
    <message>
        <source>Blends two values: the first at a share of 0, and the second at 1.</source>
        <translation>2 つの値を混ぜ合わせます。割合が 0 なら 1 つ目、1 なら 2 つ目の値になります。</translation>
    </message>
    <message>
        <source>0 while x is below the edge, and 1 from there on.</source>
        <translation>x が境界より小さければ 0、境界以上なら 1 です。</translation>
    </message>
    <message>
        <source>Eases from 0 to 1 as x goes from start to end. Undefined unless start is below end.</source>
        <translation>x が始点から終点へ進むにつれて、0 から 1 へ滑らかに変化します。始点が終点以上の場合は未定義です。</translation>
    </message>
    <message>
        <source>Whether x is not a number. Some drivers always say false.</source>
        <translation>x が非数かどうかを返します。常に false を返すドライバーもあります。</translation>
    </message>
    <message>
        <source>Whether x is infinite, of either sign.</source>
        <translation>x が正または負の無限大かどうかを返します。</translation>
    </message>
    <message>
        <source>The bits of a float, read as an integer.</source>
        <translation>float のビット列を整数として読んだ値です。</translation>
    </message>
    <message>
        <source>The bits of an integer, read as a float.</source>
        <translation>整数のビット列を float として読んだ値です。</translation>
    </message>
    <message>
        <source>Two numbers from -1 to 1, into or out of the halves of a uint.</source>
        <translation>-1 から 1 の数値 2 個を uint の上位と下位に詰めるか、そこから取り出します。</translation>
    </message>
    <message>
        <source>Two numbers from 0 to 1, into or out of the halves of a uint.</source>
        <translation>0 から 1 の数値 2 個を uint の上位と下位に詰めるか、そこから取り出します。</translation>
    </message>
    <message>
        <source>Two 16-bit floats, into or out of the halves of a uint.</source>
        <translation>16 ビットの float 2 個を uint の上位と下位に詰めるか、そこから取り出します。</translation>
    </message>
    <message>
        <source>How long a vector is.</source>
        <translation>ベクトルの長さです。</translation>
    </message>
    <message>
        <source>How far apart two points are.</source>
        <translation>2 点間の距離です。</translation>
    </message>
    <message>
        <source>The sum of the products of the components. For unit vectors, the cosine of the angle between them.</source>
        <translation>成分ごとの積の和です。単位ベクトルどうしでは、なす角の余弦になります。</translation>
    </message>
    <message>
        <source>A vector at right angles to both, as long as the area that they span.</source>
        <translation>両方に直交するベクトルです。長さは 2 つのベクトルが張る面積に等しくなります。</translation>
    </message>
    <message>
        <source>The same direction with a length of 1. Undefined for a zero vector.</source>
        <translation>同じ向きで長さが 1 のベクトルです。ゼロベクトルでは未定義です。</translation>
    </message>
    <message>
        <source>The normal, turned around unless the reference faces the ray.</source>
        <translation>法線を返します。基準ベクトルが光線と向き合っていなければ反転します。</translation>
    </message>
    <message>
        <source>A ray&apos;s direction after it bounces off a surface. The normal must have a length of 1.</source>
        <translation>面で反射した後の光線の向きです。法線の長さは 1 である必要があります。</translation>
    </message>
    <message>
        <source>A ray&apos;s direction after it bends into a material, or zero if it cannot enter. Both vectors must have a length of 1.</source>
        <translation>物質に入って屈折した後の光線の向きです。入れない場合はゼロになります。どちらのベクトルも長さが 1 である必要があります。</translation>
    </message>
    <message>
        <source>Multiplies entry by entry, where * gives the matrix product.</source>
        <translation>要素ごとに掛け合わせます。行列の積には * を使います。</translation>
    </message>
    <message>
        <source>The matrix of a column times a row.</source>
        <translation>列ベクトルと行ベクトルを掛けた行列です。</translation>
    </message>
    <message>
        <source>Swaps rows and columns. For a pure rotation, that is its inverse.</source>
        <translation>行と列を入れ替えます。回転だけの行列では逆行列になります。</translation>
    </message>
    <message>
        <source>The factor by which a matrix scales volumes. It is negative if the matrix mirrors.</source>
        <translation>行列が体積を何倍にするかを表します。鏡映を含む行列では負になります。</translation>
    </message>
    <message>
        <source>The matrix that undoes m. Undefined if its determinant is 0.</source>
        <translation>m の変換を元に戻す行列です。行列式が 0 の場合は未定義です。</translation>
    </message>
    <message>
        <source>Compares two vectors, with one answer for each component.</source>
        <translation>2 つのベクトルを比較し、成分ごとに結果を返します。</translation>
    </message>
    <message>
        <source>Whether at least one component is true.</source>
        <translation>少なくとも 1 つの成分が true かどうかを返します。</translation>
    </message>
    <message>
        <source>Whether every component is true.</source>
        <translation>すべての成分が true かどうかを返します。</translation>
    </message>
    <message>
        <source>The opposite of each component.</source>
        <translation>各成分の真偽を反転します。</translation>
    </message>
    <message>
        <source>How much a value changes from this pixel to the one on its right.</source>
        <translation>このピクセルから右隣のピクセルまでの値の変化量です。</translation>
    </message>
    <message>
        <source>How much a value changes from this pixel to the one above it.</source>
        <translation>このピクセルから上隣のピクセルまでの値の変化量です。</translation>
    </message>
    <message>
        <source>How much a value changes across one pixel, for edges that stay one pixel soft.</source>
        <translation>1 ピクセルあたりの値の変化量です。輪郭を常に 1 ピクセル幅でぼかすのに使います。</translation>
    </message>
    <message>
        <source>A texture&apos;s filtered color at coordinates from 0 to 1. A bias above 0 picks a blurrier mip level.</source>
        <translation>0 から 1 の座標における、フィルター適用後のテクスチャの色です。バイアスが 0 より大きいと、よりぼやけたミップレベルが選ばれます。</translation>
    </message>
    <message>
        <source>A cube map&apos;s color in a direction.</source>
        <translation>指定した方向のキューブマップの色です。</translation>
    </message>
    <message>
        <source>Reads a texture after dividing the coordinates by their last component.</source>
        <translation>座標をその最後の成分で割ってから、テクスチャを読み取ります。</translation>
    </message>
    <message>
        <source>Reads a texture at a mip level of your choice, where 0 is the sharpest.</source>
        <translation>指定したミップレベルでテクスチャを読み取ります。0 が最も鮮明です。</translation>
    </message>
    <message>
        <source>Reads a texture at the mip level for the given change of coordinates from pixel to pixel.</source>
        <translation>指定したピクセル間の座標の変化量に応じたミップレベルで、テクスチャを読み取ります。</translation>
    </message>
    <message>
        <source>As the function without Offset in its name, but a constant number of texels further on.</source>
        <translation>名前に Offset のない関数と同じですが、定数で指定したテクセル数だけずらして読み取ります。</translation>
    </message>
    <message>
        <source>One texel by its whole coordinates, with no filtering or wrapping.</source>
        <translation>整数座標で 1 テクセルを読み取ります。フィルターやラップは適用されません。</translation>
    </message>
    <message>
        <source>The size of a mip level, in texels.</source>
        <translation>ミップレベルのサイズ (テクセル単位) です。</translation>
    </message>
    <message>
        <source>Where the vertex goes, in clip space. What is seen has x, y and z between -w and w.</source>
        <translation>クリップ空間での頂点の位置です。x、y、z が -w から w の間にあるものが表示されます。</translation>
    </message>
    <message>
        <source>The width of a point, in pixels.</source>
        <translation>点の幅 (ピクセル単位) です。</translation>
    </message>
    <message>
        <source>The index of this vertex.</source>
        <translation>この頂点のインデックスです。</translation>
    </message>
    <message>
        <source>The number of this instance, from 0.</source>
        <translation>このインスタンスの番号 (0 から) です。</translation>
    </message>
    <message>
        <source>The middle of this pixel, from the bottom left. z is its depth, and w is 1 divided by the clip-space w.</source>
        <translation>左下を原点とした、このピクセルの中心です。z は深度、w はクリップ空間の w の逆数です。</translation>
    </message>
    <message>
        <source>Whether the triangle is seen from its front.</source>
        <translation>三角形を表側から見ているかどうかを表します。</translation>
    </message>
    <message>
        <source>The place within a point, from 0 to 1, starting at its top left.</source>
        <translation>点の内部での位置です。左上を原点とし、範囲は 0 から 1 です。</translation>
    </message>
    <message>
        <source>The color that the shader gives this fragment.</source>
        <translation>シェーダーがこのフラグメントに与える色です。</translation>
    </message>
    <message>
        <source>The colors for a target with several color textures.</source>
        <translation>複数のカラーテクスチャを持つターゲットに出力する色です。</translation>
    </message>
    <message>
        <source>Takes the place of the fragment&apos;s depth, from 0 to 1.</source>
        <translation>フラグメントの深度を置き換えます。範囲は 0 から 1 です。</translation>
    </message>
    <message>
        <source>The size of the canvas, in pixels.</source>
        <translation>キャンバスのサイズ (ピクセル単位) です。</translation>
    </message>
    <message>
        <source>The seconds that it has played.</source>
        <translation>再生した秒数です。</translation>
    </message>
    <message>
        <source>The seconds since the last frame.</source>
        <translation>前のフレームからの秒数です。</translation>
    </message>
    <message>
        <source>Frames a second.</source>
        <translation>1 秒あたりのフレーム数です。</translation>
    </message>
    <message>
        <source>The number of this frame, from 0.</source>
        <translation>このフレームの番号 (0 から) です。</translation>
    </message>
    <message>
        <source>xy is where the mouse was last dragged to, and zw where that drag began. z is positive while the button is held.</source>
        <translation>xy はマウスを最後にドラッグした位置、zw はそのドラッグの開始位置です。ボタンを押している間は z が正になります。</translation>
    </message>
    <message>
        <source>The year, the month from 0, the day, and the seconds since midnight.</source>
        <translation>年、月 (0 から)、日、午前 0 時からの秒数です。</translation>
    </message>
    <message>
        <source>Sound samples a second.</source>
        <translation>1 秒あたりの音声サンプル数です。</translation>
    </message>
    <message>
        <source>The seconds that each channel has played.</source>
        <translation>各チャンネルを再生した秒数です。</translation>
    </message>
    <message>
        <source>The size of each channel, in texels.</source>
        <translation>各チャンネルのサイズ (テクセル単位) です。</translation>
    </message>
    <message>
        <source>The texture of a channel.</source>
        <translation>チャンネルのテクスチャです。</translation>
    </message>
    <message>
        <source>Where the mouse is, in pixels from the bottom left.</source>
        <translation>左下を原点としたマウスの位置 (ピクセル単位) です。</translation>
    </message>
    <message>
        <source>Where the camera is.</source>
        <translation>カメラの位置です。</translation>
    </message>
    <message>
        <source>From the model&apos;s space to clip space, under the camera.</source>
        <translation>カメラに従って、モデル空間からクリップ空間へ変換します。</translation>
    </message>
    <message>
        <source>From the world&apos;s space to the camera&apos;s.</source>
        <translation>ワールド空間からカメラ空間へ変換します。</translation>
    </message>
    <message>
        <source>From the camera&apos;s space to clip space.</source>
        <translation>カメラ空間からクリップ空間へ変換します。</translation>
    </message>
    <message>
        <source>Turns normals into the camera&apos;s space.</source>
        <translation>法線をカメラ空間へ変換します。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Look for #include files in this folder too. May be repeated.</source>
        <translation>#include のファイルをこのフォルダーからも探します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Look for Shadertoy&apos;s media in this folder too. May be repeated.</source>
        <translation>Shadertoy のメディアをこのフォルダーからも探します。複数回指定できます。</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>--help を参照してください。</translation>
    </message>
    <message>
        <source>--%1: there is no folder %2.</source>
        <translation>--%1: フォルダー %2 がありません。</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels (default: the session&apos;s canvas).</source>
        <translation>画像のサイズ (ピクセル単位、デフォルト: セッションのキャンバス)。</translation>
    </message>
    <message>
        <source>--%1 takes a width and a height from 1 to %2, such as 800x600, not &quot;%3&quot;.</source>
        <translation>--%1 には &quot;%3&quot; ではなく、1 から %2 の幅と高さを 800x600 のように指定してください。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 0 up, not &quot;%2&quot;.</source>
        <translation>--%1 には &quot;%2&quot; ではなく、0 以上の整数を指定してください。</translation>
    </message>
    <message>
        <source>Name the file to write with -o %1.</source>
        <translation>書き込むファイルを -o %1 で指定してください。</translation>
    </message>
    <message>
        <source>%1 has another ending than this command writes. Use -o %2.</source>
        <translation>%1 の拡張子は、このコマンドが書き出す形式と異なります。-o %2 を使ってください。</translation>
    </message>
    <message>
        <source>Name one page: a file, or an http or https address.</source>
        <translation>ページを 1 つ、ファイルまたは http か https のアドレスで指定してください。</translation>
    </message>
    <message>
        <source>--%1 takes seconds from 0 to %2, not &quot;%3&quot;.</source>
        <translation>--%1 には &quot;%3&quot; ではなく、0 から %2 の秒数を指定してください。</translation>
    </message>
    <message>
        <source>To let it read the files above its folder, add --root &quot;%1&quot;.</source>
        <translation>上位フォルダーのファイルの読み取りを許可するには、--root &quot;%1&quot; を追加してください。</translation>
    </message>
    <message>
        <source>Usage: shaderscope capture PAGE -o OUT.shaderscope
Runs a WebGL page, from a file or an address, in a headless browser, and saves one frame of it.</source>
        <translation>使い方: shaderscope capture PAGE -o OUT.shaderscope
ファイルまたはアドレスの WebGL ページをヘッドレスブラウザーで実行し、その 1 フレームを保存します。</translation>
    </message>
    <message>
        <source>The session to write.</source>
        <translation>書き込むセッション。</translation>
    </message>
    <message>
        <source>The folder that a local page may read (default: its own).</source>
        <translation>ローカルのページが読み取れるフォルダー (デフォルト: ページのあるフォルダー)。</translation>
    </message>
    <message>
        <source>The size of the browser&apos;s window (default: 800x600).</source>
        <translation>ブラウザーのウィンドウのサイズ (デフォルト: 800x600)。</translation>
    </message>
    <message>
        <source>Let the page run for this long after it has loaded.</source>
        <translation>読み込み後、この時間だけページを実行します。</translation>
    </message>
    <message>
        <source>Record the uniforms for this long.</source>
        <translation>この時間だけユニフォームを記録します。</translation>
    </message>
    <message>
        <source>Which canvas, from 0 (default: the largest that draws).</source>
        <translation>キャンバスの番号 (0 から、デフォルト: 描画しているうちで最大のもの)。</translation>
    </message>
    <message>
        <source>Usage: shaderscope check FILE... [--json]
Draws each FILE and reports what is wrong with it.</source>
        <translation>使い方: shaderscope check FILE... [--json]
各 FILE を描画し、問題点を報告します。</translation>
    </message>
    <message>
        <source>Print the findings as JSON on standard output.</source>
        <translation>検出結果を JSON で標準出力に出力します。</translation>
    </message>
    <message>
        <source>Name at least one FILE to check.</source>
        <translation>チェックする FILE を 1 つ以上指定してください。</translation>
    </message>
    <message>
        <source>Usage: shaderscope convert FILE -o OUT.shaderscope | OUT.html
Writes FILE as one session or one web page that holds everything, and lists the files that it takes in.</source>
        <translation>使い方: shaderscope convert FILE -o OUT.shaderscope | OUT.html
FILE を、すべてを含む 1 つのセッションまたはウェブページとして書き出し、取り込んだファイルを一覧表示します。</translation>
    </message>
    <message>
        <source>The session or the page to write.</source>
        <translation>書き込むセッションまたはページ。</translation>
    </message>
    <message>
        <source>No page was written. %1</source>
        <translation>ページは書き込まれませんでした。%1</translation>
    </message>
    <message>
        <source>Took in %1</source>
        <translation>%1 を取り込みました</translation>
    </message>
    <message>
        <source>--set takes a uniform and its numbers, such as tint=1,0.5,0, not &quot;%1&quot;.</source>
        <translation>--set には &quot;%1&quot; ではなく、ユニフォームとその数値を tint=1,0.5,0 のように指定してください。</translation>
    </message>
    <message>
        <source>--set: %1 is a %2, which takes %3 numbers, not %4.</source>
        <translation>--set: %1 は %2 なので、数値は %4 個ではなく %3 個必要です。</translation>
    </message>
    <message>
        <source>--set: %1 is a %2. %3</source>
        <translation>--set: %1 は %2 です。%3</translation>
    </message>
    <message>
        <source>--set: no shader declares the uniform &quot;%1&quot;. There are: %2.</source>
        <translation>--set: ユニフォーム &quot;%1&quot; を宣言しているシェーダーはありません。宣言されているもの: %2。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The time of the first frame (default: 0).</source>
        <translation>最初のフレームの時刻 (デフォルト: 0)。</translation>
    </message>
    <message>
        <source>How many frames to draw; the result is of the last (default: 1).</source>
        <translation>描画するフレーム数。結果は最後のフレームのものです (デフォルト: 1)。</translation>
    </message>
    <message>
        <source>Frames a second (default: 60).</source>
        <translation>1 秒あたりのフレーム数 (デフォルト: 60)。</translation>
    </message>
    <message>
        <source>Give a uniform a value. May be repeated.</source>
        <translation>ユニフォームに値を設定します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Look at this target, or this texture of one, in place of the canvas.</source>
        <translation>キャンバスの代わりに、このターゲットまたはターゲットのテクスチャを対象にします。</translation>
    </message>
    <message>
        <source>Its layer or face (default: 0).</source>
        <translation>そのレイヤーまたは面 (デフォルト: 0)。</translation>
    </message>
    <message>
        <source>--time takes seconds, such as 1.5, not &quot;%1&quot;.</source>
        <translation>--time には &quot;%1&quot; ではなく、1.5 のような秒数を指定してください。</translation>
    </message>
    <message>
        <source>--frames takes a whole number from 1 up, not &quot;%1&quot;.</source>
        <translation>--frames には &quot;%1&quot; ではなく、1 以上の整数を指定してください。</translation>
    </message>
    <message>
        <source>--fps takes a number above 0, not &quot;%1&quot;.</source>
        <translation>--fps には &quot;%1&quot; ではなく、0 より大きい数値を指定してください。</translation>
    </message>
    <message>
        <source>Which draw, from 0 (default: 0).</source>
        <translation>描画の番号 (0 から、デフォルト: 0)。</translation>
    </message>
    <message>
        <source>There is no draw %1. Draws count from 0, and the session has %2.</source>
        <translation>描画 %1 はありません。番号は 0 から始まり、セッションの描画は %2 個です。</translation>
    </message>
    <message>
        <source>The pixel, counted from the bottom left.</source>
        <translation>左下から数えたピクセルの位置。</translation>
    </message>
    <message>
        <source>Name a pixel with --at X,Y, counted from the bottom left.</source>
        <translation>--at X,Y で、左下から数えたピクセルの位置を指定してください。</translation>
    </message>
    <message>
        <source>The pixel %1 is outside the canvas of %2 × %3.</source>
        <translation>ピクセル %1 は %2 × %3 のキャンバスの外にあります。</translation>
    </message>
    <message>
        <source>There is no target &quot;%1&quot; with a layer %2. The targets are: %3.</source>
        <translation>レイヤー %2 を持つターゲット &quot;%1&quot; はありません。ターゲットの一覧: %3。</translation>
    </message>
    <message>
        <source>Usage: shaderscope examples
Lists the examples. Any command takes example:NAME as its FILE.</source>
        <translation>使い方: shaderscope examples
作例を一覧表示します。どのコマンドでも FILE に example:NAME を指定できます。</translation>
    </message>
    <message>
        <source>List the &quot;Find the bug&quot; examples, which are broken on purpose.</source>
        <translation>わざと壊してある「バグ探し」の作例を一覧表示します。</translation>
    </message>
    <message>
        <source>examples takes no arguments.</source>
        <translation>examples に引数は指定できません。</translation>
    </message>
    <message>
        <source>Pixel (%1, %2) is (%3)</source>
        <translation>ピクセル (%1, %2) の値は (%3)</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>shader&apos;s output</source>
        <translation>シェーダーの出力</translation>
    </message>
    <message>
        <source>pixel</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Usage: shaderscope pixel FILE --at X,Y [--json]
Lists every clear and primitive that covered a pixel, and what came of each.</source>
        <translation>使い方: shaderscope pixel FILE --at X,Y [--json]
ピクセルを覆ったすべてのクリアとプリミティブ、およびそれぞれの結果を一覧表示します。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON を出力します。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>キャンセルしました。何も書き込まれていません。</translation>
    </message>
    <message>
        <source>Usage: shaderscope render FILE -o OUT
Draws FILE. OUT.png is the last frame; OUT####.png, OUT.mp4, OUT.webm and OUT.gif have them all.</source>
        <translation>使い方: shaderscope render FILE -o OUT
FILE を描画します。OUT.png には最後のフレーム、OUT####.png、OUT.mp4、OUT.webm、OUT.gif には全フレームを保存します。</translation>
    </message>
    <message>
        <source>The picture, the numbered pictures or the video to write.</source>
        <translation>書き込む画像、連番画像、または動画。</translation>
    </message>
    <message>
        <source>Keep the canvas&apos;s transparency.</source>
        <translation>キャンバスの透明度を保持します。</translation>
    </message>
    <message>
        <source>draw %1: %2</source>
        <translation>描画 %1: %2</translation>
    </message>
    <message>
        <source>Fix: %1.</source>
        <translation>修正方法: %1。</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>毎フレーム</translation>
    </message>
    <message>
        <source>Set-up, once</source>
        <translation>初期設定 (1 回のみ)</translation>
    </message>
    <message>
        <source>Usage: shaderscope state FILE [--draw N] [--json | --code | -o OUT.svg]
Prints the WebGL state of a draw, its counts at each stage of the pipeline, and the calls that lead to it.</source>
        <translation>使い方: shaderscope state FILE [--draw N] [--json | --code | -o OUT.svg]
描画の WebGL ステート、パイプラインの各段階での個数、その描画に至る呼び出しを出力します。</translation>
    </message>
    <message>
        <source>Print JavaScript that draws the whole frame on a page&apos;s canvas.</source>
        <translation>ページのキャンバスにフレーム全体を描画する JavaScript を出力します。</translation>
    </message>
    <message>
        <source>Save the diagram, as SVG or PNG.</source>
        <translation>図を SVG または PNG で保存します。</translation>
    </message>
    <message>
        <source>Use the dark theme for the diagram.</source>
        <translation>図にダークテーマを使います。</translation>
    </message>
    <message>
        <source>Choose one of --json, --code and -o.</source>
        <translation>--json、--code、-o のいずれか 1 つを選んでください。</translation>
    </message>
    <message>
        <source>Draw %1 is hidden, so no call is made for it.</source>
        <translation>描画 %1 は非表示のため、呼び出しは行われません。</translation>
    </message>
    <message>
        <source>Position: (%1)</source>
        <translation>位置: (%1)</translation>
    </message>
    <message>
        <source>Color: (%1)</source>
        <translation>色: (%1)</translation>
    </message>
    <message>
        <source>Usage: shaderscope trace FILE (--at X,Y | --vertex N) [--draw N] [--json]
Prints each step of one fragment&apos;s or one vertex&apos;s shader, with the values that the driver computed.</source>
        <translation>使い方: shaderscope trace FILE (--at X,Y | --vertex N) [--draw N] [--json]
1 つのフラグメントまたは頂点について、シェーダーの各ステップをドライバーが計算した値とともに出力します。</translation>
    </message>
    <message>
        <source>The vertex, as gl_VertexID counts.</source>
        <translation>頂点の番号 (gl_VertexID と同じ数え方)。</translation>
    </message>
    <message>
        <source>The vertex&apos;s instance (default: 0).</source>
        <translation>頂点のインスタンス (デフォルト: 0)。</translation>
    </message>
    <message>
        <source>Name a pixel with --at X,Y, or a vertex with --vertex N.</source>
        <translation>--at X,Y でピクセルを、または --vertex N で頂点を指定してください。</translation>
    </message>
    <message>
        <source>index</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Usage: shaderscope vertices FILE [--draw N] [--json | --csv]
Prints each vertex of a draw, from its bytes to clip space.</source>
        <translation>使い方: shaderscope vertices FILE [--draw N] [--json | --csv]
描画の各頂点を、バイト列からクリップ空間まで出力します。</translation>
    </message>
    <message>
        <source>Which instance, from 0 (default: 0).</source>
        <translation>インスタンスの番号 (0 から、デフォルト: 0)。</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>CSV を出力します。</translation>
    </message>
    <message>
        <source>Choose --json or --csv, not both.</source>
        <translation>--json と --csv はどちらか一方だけを選んでください。</translation>
    </message>
    <message>
        <source>There is no instance %1. Instances count from 0, and the draw has %2.</source>
        <translation>インスタンス %1 はありません。番号は 0 から始まり、この描画のインスタンスは %2 個です。</translation>
    </message>
    <message>
        <source>Cannot write %1. %2</source>
        <translation>%1 に書き込めません。%2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>The shader has changed meanwhile, so nothing was done.</source>
        <translation>途中でシェーダーが変更されたため、何も行いませんでした。</translation>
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
        <translation>使い方: shaderscope [FILE]                      ウィンドウを開く
        shaderscope --view FILE [--size WxH]    プレビューだけを表示し、ファイルの変更に追従する
        shaderscope examples                    作例を一覧表示する
        shaderscope render FILE -o OUT.png      画像を保存する (.mp4、.webm、.gif、####.png も可)
        shaderscope check FILE... [--json]      問題点を報告する
        shaderscope vertices FILE [--draw N]    描画の頂点を一覧表示する
        shaderscope state FILE [--draw N]       WebGL ステートを出力または図示する
        shaderscope pixel FILE --at X,Y         ピクセルに起きたことを一覧表示する
        shaderscope trace FILE --at X,Y         そのシェーダーの各ステップを出力する
        shaderscope capture PAGE -o OUT         WebGL ページの 1 フレームをセッションとして保存する
        shaderscope convert FILE -o OUT         .shaderscope セッションまたは .html ページを保存する

FILE には、セッション、Shadertoy のエクスポート、モデル、フラグメントシェーダー、
頂点シェーダーとフラグメントシェーダーの組、または example:NAME を指定します。
各コマンドに --help があります。ディスプレイが必要なのは 2 種類のウィンドウだけです。</translation>
    </message>
    <message>
        <source>The window needs a display with OpenGL 3.3. The commands under --help need none.</source>
        <translation>ウィンドウには OpenGL 3.3 対応のディスプレイが必要です。--help に記載のコマンドには必要ありません。</translation>
    </message>
    <message>
        <source>Shaderscope cannot start.</source>
        <translation>Shaderscope を起動できません。</translation>
    </message>
    <message>
        <source>The graphics driver was reset. Press Space to draw again.</source>
        <translation>グラフィックスドライバーがリセットされました。Space を押すと再び描画します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Show the picture alone.</source>
        <translation>プレビューだけを表示します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See --help.</source>
        <translation>&quot;%1&quot; はコマンドでもファイルでもありません。--help を参照してください。</translation>
    </message>
    <message>
        <source>--size goes with --view, or with a command.</source>
        <translation>--size は --view またはコマンドと一緒に指定してください。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 の変更</translation>
    </message>
    <message>
        <source>x, y, width, height</source>
        <translation>x, y, 幅, 高さ</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Type a part of a command&apos;s name</source>
        <translation>コマンド名の一部を入力</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation>インクルードフォルダー</translation>
    </message>
    <message>
        <source>#include looks beside its file, and then here. For LYGIA, add the folder that holds lygia.</source>
        <translation>#include は、そのファイルと同じ場所、次にここを探します。LYGIA を使うには、lygia を含むフォルダーを追加してください。</translation>
    </message>
    <message>
        <source>Media folders</source>
        <translation>メディアフォルダー</translation>
    </message>
    <message>
        <source>Shadertoy&apos;s images are looked for beside an export, and then here.</source>
        <translation>Shadertoy の画像は、エクスポートと同じ場所、次にここから探します。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>作例</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <translation>バグ探し</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Capture the Page</source>
        <translation>ページのキャプチャ</translation>
    </message>
    <message>
        <source>&amp;Canvas:</source>
        <translation>キャンバス(&amp;C):</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Wait after loading:</source>
        <translation>読み込み後の待ち時間(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Record uniforms for:</source>
        <translation>ユニフォームの記録時間(&amp;R):</translation>
    </message>
    <message>
        <source>Window w&amp;idth:</source>
        <translation>ウィンドウの幅(&amp;I):</translation>
    </message>
    <message>
        <source>Window &amp;height:</source>
        <translation>ウィンドウの高さ(&amp;H):</translation>
    </message>
    <message>
        <source>Compare with the Browser</source>
        <translation>ブラウザーとの比較</translation>
    </message>
    <message>
        <source>The browser</source>
        <translation>ブラウザー</translation>
    </message>
    <message>
        <source>Shaderscope</source>
        <translation>Shaderscope</translation>
    </message>
    <message>
        <source>Magenta where they differ</source>
        <translation>相違箇所はマゼンタ</translation>
    </message>
    <message>
        <source>Edges may differ, since each rasterizer places its own samples.</source>
        <translation>サンプルの位置はラスタライザーごとに違うため、輪郭は一致しないことがあります。</translation>
    </message>
    <message>
        <source>In the &amp;Panels</source>
        <translation>パネル内(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>As You &amp;Type</source>
        <translation>入力時(&amp;T)</translation>
    </message>
    <message>
        <source>On &amp;Save</source>
        <translation>保存時(&amp;S)</translation>
    </message>
    <message>
        <source>Only on Compile &amp;Now</source>
        <translation>「今すぐコンパイル」の実行時のみ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;When to Compile</source>
        <translation>コンパイルのタイミング(&amp;W)</translation>
    </message>
    <message>
        <source>The graphics driver has stopped. Save your work, and start Shaderscope again.</source>
        <translation>グラフィックスドライバーが停止しました。作業内容を保存して、Shaderscope を再起動してください。</translation>
    </message>
    <message>
        <source>The graphics driver was reset, perhaps by a shader that took too long. Your work is as you left it. It is drawn again when you press Play.</source>
        <translation>グラフィックスドライバーがリセットされました。シェーダーの実行に時間がかかりすぎた可能性があります。作業内容はそのまま残っています。「再生」を押すと再び描画します。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Unsaved work in %1 could not be recovered, and was left there. %2</source>
        <translation>%1 にある未保存の作業内容を復元できなかったため、そのまま残しました。%2</translation>
    </message>
    <message>
        <source>swizzle</source>
        <translation>スウィズル</translation>
    </message>
    <message>
        <source>component</source>
        <translation>成分</translation>
    </message>
    <message>
        <source>type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>keyword</source>
        <translation>キーワード</translation>
    </message>
    <message>
        <source>new uniform</source>
        <translation>新しいユニフォーム</translation>
    </message>
    <message>
        <source>directive</source>
        <translation>ディレクティブ</translation>
    </message>
    <message>
        <source>The shader already uses the name &apos;%1&apos;.</source>
        <translation>名前 &apos;%1&apos; はシェーダーですでに使われています。</translation>
    </message>
    <message>
        <source>The shader would no longer compile: %1</source>
        <translation>シェーダーをコンパイルできなくなります: %1</translation>
    </message>
    <message>
        <source>A name has only the letters A to Z, digits and underscores, and starts with no digit.</source>
        <translation>名前に使えるのは A から Z の英字、数字、アンダースコアだけで、先頭に数字は使えません。</translation>
    </message>
    <message>
        <source>GLSL already has a meaning for &apos;%1&apos;.</source>
        <translation>&apos;%1&apos; は GLSL ですでに意味を持っています。</translation>
    </message>
    <message>
        <source>Mend the errors of &apos;%1&apos; first, so that its draws can follow.</source>
        <translation>描画にも反映できるように、先に &apos;%1&apos; のエラーを直してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must keep its name, since it is found by that.</source>
        <translation>&apos;%1&apos; は名前で検索されるため、名前を変更できません。</translation>
    </message>
    <message>
        <source>Put the cursor on a name that the shader declares.</source>
        <translation>シェーダーで宣言されている名前にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>Shadertoy already has a meaning for &apos;%1&apos;.</source>
        <translation>&apos;%1&apos; は Shadertoy ですでに意味を持っています。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already means something else on line %2 of %3.</source>
        <translation>&apos;%1&apos; は %3 の %2 行目ですでに別の意味で使われています。</translation>
    </message>
    <message>
        <source>Switches on a part of WebGL that is optional.</source>
        <translation>WebGL のオプション機能を有効にします。</translation>
    </message>
    <message>
        <source>Makes a shader that has no text yet.</source>
        <translation>まだコードのないシェーダーを作成します。</translation>
    </message>
    <message>
        <source>Gives the shader its text.</source>
        <translation>シェーダーにコードを設定します。</translation>
    </message>
    <message>
        <source>Compiles the shader&apos;s text. A failure throws nothing.</source>
        <translation>シェーダーのコードをコンパイルします。失敗しても例外は発生しません。</translation>
    </message>
    <message>
        <source>Makes a program that has no shaders yet.</source>
        <translation>まだシェーダーのないプログラムを作成します。</translation>
    </message>
    <message>
        <source>Gives the program one of its two shaders.</source>
        <translation>2 つのシェーダーのうち 1 つをプログラムに設定します。</translation>
    </message>
    <message>
        <source>Chooses the slot that an input will read once the program is linked.</source>
        <translation>プログラムのリンク後に入力が読み取るスロットを選びます。</translation>
    </message>
    <message>
        <source>Joins the shaders. The program now has attributes, uniforms and varyings.</source>
        <translation>シェーダーを結合します。これでプログラムは属性、ユニフォーム、varying を持ちます。</translation>
    </message>
    <message>
        <source>Looks up a name in the program, to set it by later. It changes no state.</source>
        <translation>後で値を設定するために、プログラム内の名前を検索します。ステートは変わりません。</translation>
    </message>
    <message>
        <source>Tells a uniform block which binding point to read.</source>
        <translation>ユニフォームブロックが読み取るバインディングポイントを指定します。</translation>
    </message>
    <message>
        <source>Chooses the program that draws, and whose uniforms are set.</source>
        <translation>描画に使うプログラムを選びます。ユニフォームの設定先もこのプログラムになります。</translation>
    </message>
    <message>
        <source>Sets a uniform of the current program, which remembers it.</source>
        <translation>現在のプログラムのユニフォームを設定します。値はプログラムが記憶します。</translation>
    </message>
    <message>
        <source>Makes an empty buffer.</source>
        <translation>空のバッファーを作成します。</translation>
    </message>
    <message>
        <source>Chooses the buffer that later calls mean. ARRAY_BUFFER is global; ELEMENT_ARRAY_BUFFER belongs to the vertex array.</source>
        <translation>以降の呼び出しの対象となるバッファーを選びます。ARRAY_BUFFER はグローバルで、ELEMENT_ARRAY_BUFFER は頂点配列に属します。</translation>
    </message>
    <message>
        <source>Copies bytes into the buffer that is bound. It names no buffer itself.</source>
        <translation>バインドされているバッファーにバイト列をコピーします。この呼び出し自体はバッファーを指定しません。</translation>
    </message>
    <message>
        <source>Puts a part of a buffer on a binding point, for uniform blocks.</source>
        <translation>ユニフォームブロック用に、バッファーの一部をバインディングポイントに割り当てます。</translation>
    </message>
    <message>
        <source>Makes a vertex array, with every slot disabled.</source>
        <translation>すべてのスロットが無効な頂点配列を作成します。</translation>
    </message>
    <message>
        <source>Chooses the vertex array: all slots and the index buffer at once.</source>
        <translation>頂点配列を選びます。すべてのスロットとインデックスバッファーが一度に切り替わります。</translation>
    </message>
    <message>
        <source>The slot remembers this layout, and the buffer that ARRAY_BUFFER holds right now.</source>
        <translation>このレイアウトと、現時点で ARRAY_BUFFER にあるバッファーをスロットが記憶します。</translation>
    </message>
    <message>
        <source>Makes the slot read its buffer, in place of a constant.</source>
        <translation>スロットが定数の代わりにバッファーを読み取るようにします。</translation>
    </message>
    <message>
        <source>Makes the slot give its constant.</source>
        <translation>スロットが定数を返すようにします。</translation>
    </message>
    <message>
        <source>Makes the slot move on by instance, not by vertex.</source>
        <translation>スロットが頂点ごとではなくインスタンスごとに進むようにします。</translation>
    </message>
    <message>
        <source>Sets what a slot gives while it is disabled. No vertex array remembers this.</source>
        <translation>スロットが無効な間に返す値を設定します。頂点配列はこの値を記憶しません。</translation>
    </message>
    <message>
        <source>Makes a texture that has no texels yet.</source>
        <translation>まだテクセルのないテクスチャを作成します。</translation>
    </message>
    <message>
        <source>Chooses the texture unit that later calls mean.</source>
        <translation>以降の呼び出しの対象となるテクスチャユニットを選びます。</translation>
    </message>
    <message>
        <source>Puts a texture on the active unit, or takes it off with null.</source>
        <translation>アクティブなユニットにテクスチャを割り当てます。null なら解除します。</translation>
    </message>
    <message>
        <source>Sets how later uploads read their pixels.</source>
        <translation>以降のアップロードでのピクセルの読み取り方を設定します。</translation>
    </message>
    <message>
        <source>Copies pixels into the texture on the active unit.</source>
        <translation>アクティブなユニットのテクスチャにピクセルをコピーします。</translation>
    </message>
    <message>
        <source>Makes the smaller copies that a MIPMAP filter needs.</source>
        <translation>MIPMAP フィルターに必要な縮小版を作成します。</translation>
    </message>
    <message>
        <source>Sets how the texture on the active unit is read. The texture remembers it.</source>
        <translation>アクティブなユニットのテクスチャの読み取り方を設定します。設定はテクスチャが記憶します。</translation>
    </message>
    <message>
        <source>Replaces texels of the texture on the active unit.</source>
        <translation>アクティブなユニットのテクスチャのテクセルを置き換えます。</translation>
    </message>
    <message>
        <source>Copies what has been drawn into the texture on the active unit.</source>
        <translation>描画済みの内容を、アクティブなユニットのテクスチャにコピーします。</translation>
    </message>
    <message>
        <source>Makes a sampler object, with a new texture&apos;s settings.</source>
        <translation>新しいテクスチャと同じ設定のサンプラーオブジェクトを作成します。</translation>
    </message>
    <message>
        <source>Sets how textures are read through this sampler object.</source>
        <translation>このサンプラーオブジェクトを通したテクスチャの読み取り方を設定します。</translation>
    </message>
    <message>
        <source>Makes a unit read its textures by these settings, or by their own with null.</source>
        <translation>ユニットがこの設定でテクスチャを読み取るようにします。null ならテクスチャ自身の設定を使います。</translation>
    </message>
    <message>
        <source>Makes a framebuffer that has no textures yet.</source>
        <translation>まだテクスチャのないフレームバッファーを作成します。</translation>
    </message>
    <message>
        <source>Chooses where draws and clears go. null is the canvas.</source>
        <translation>描画とクリアの出力先を選びます。null はキャンバスです。</translation>
    </message>
    <message>
        <source>Gives the bound framebuffer a texture to draw to.</source>
        <translation>バインドされているフレームバッファーに、描画先のテクスチャを設定します。</translation>
    </message>
    <message>
        <source>Sends each output of the fragment shader to an attachment.</source>
        <translation>フラグメントシェーダーの各出力をアタッチメントに送ります。</translation>
    </message>
    <message>
        <source>Chooses the attachment that copies are made from.</source>
        <translation>コピー元のアタッチメントを選びます。</translation>
    </message>
    <message>
        <source>Switches one stage of the pipeline on or off for all later calls.</source>
        <translation>以降のすべての呼び出しに対して、パイプラインの段階の 1 つをオンまたはオフにします。</translation>
    </message>
    <message>
        <source>Sets the box of pixels that clip space is stretched over.</source>
        <translation>クリップ空間を対応させるピクセルの矩形を設定します。</translation>
    </message>
    <message>
        <source>Sets the box that the scissor test lets through.</source>
        <translation>シザーテストを通過できる矩形を設定します。</translation>
    </message>
    <message>
        <source>Chooses which of red, green, blue and alpha are written.</source>
        <translation>赤、緑、青、アルファのどれを書き込むかを選びます。</translation>
    </message>
    <message>
        <source>Chooses which triangles culling skips.</source>
        <translation>カリングで省く三角形を選びます。</translation>
    </message>
    <message>
        <source>Chooses the winding of the triangles that count as facing the viewer.</source>
        <translation>手前向きとみなす三角形の巻き順を選びます。</translation>
    </message>
    <message>
        <source>Chooses the comparison of the depth test.</source>
        <translation>深度テストの比較方法を選びます。</translation>
    </message>
    <message>
        <source>Chooses whether depths are stored, by clears too.</source>
        <translation>深度を格納するかどうかを選びます。クリアにも適用されます。</translation>
    </message>
    <message>
        <source>Sets the depths of the near and the far plane.</source>
        <translation>ニア平面とファー平面の深度を設定します。</translation>
    </message>
    <message>
        <source>Sets what is added to a triangle&apos;s depth.</source>
        <translation>三角形の深度に加える値を設定します。</translation>
    </message>
    <message>
        <source>Chooses the stencil bits that may change, by clears too.</source>
        <translation>変更できるステンシルのビットを選びます。クリアにも適用されます。</translation>
    </message>
    <message>
        <source>Sets the stencil test&apos;s comparison, reference and mask.</source>
        <translation>ステンシルテストの比較方法、参照値、マスクを設定します。</translation>
    </message>
    <message>
        <source>Sets what the tests&apos; outcomes do to the stored stencil value.</source>
        <translation>テストの結果に応じて、格納済みのステンシル値をどう変えるかを設定します。</translation>
    </message>
    <message>
        <source>Chooses how blending combines its two values.</source>
        <translation>ブレンドで 2 つの値を組み合わせる方法を選びます。</translation>
    </message>
    <message>
        <source>Sets the weights of the fragment and of what is there.</source>
        <translation>フラグメントと既存の値の重みを設定します。</translation>
    </message>
    <message>
        <source>Sets what the CONSTANT blend factors stand for.</source>
        <translation>ブレンド係数 CONSTANT が表す値を設定します。</translation>
    </message>
    <message>
        <source>Sets the color that clear will use. It draws nothing.</source>
        <translation>clear が使う色を設定します。何も描画しません。</translation>
    </message>
    <message>
        <source>Sets the depth that clear will use.</source>
        <translation>clear が使う深度を設定します。</translation>
    </message>
    <message>
        <source>Sets the stencil value that clear will use.</source>
        <translation>clear が使うステンシル値を設定します。</translation>
    </message>
    <message>
        <source>Fills the buffers that it names with the clear values.</source>
        <translation>指定したバッファーをクリア値で埋めます。</translation>
    </message>
    <message>
        <source>Runs the current program on the vertices in order, under all the state that is set.</source>
        <translation>設定済みのすべてのステートのもとで、現在のプログラムを頂点の並び順に実行します。</translation>
    </message>
    <message>
        <source>Runs the current program on the vertices that the index buffer names, under all the state that is set.</source>
        <translation>設定済みのすべてのステートのもとで、インデックスバッファーが指す頂点に対して現在のプログラムを実行します。</translation>
    </message>
    <message>
        <source>There is no room for a browser&apos;s profile in %1.</source>
        <translation>%1 にブラウザーのプロファイルを作成する空きがありません。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 を起動できません: %2。</translation>
    </message>
    <message>
        <source>The browser stopped. %1</source>
        <translation>ブラウザーが停止しました。%1</translation>
    </message>
    <message>
        <source>The page&apos;s data is past the limit of %1 MiB.</source>
        <translation>ページのデータが上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>The browser refused %1: %2</source>
        <translation>ブラウザーが %1 を拒否しました: %2</translation>
    </message>
    <message>
        <source>%1, never drawn</source>
        <translation>%1、描画なし</translation>
    </message>
    <message>
        <source>This is one frame: the next ones differ in more than uniforms.</source>
        <translation>これは 1 フレーム分です。以降のフレームはユニフォーム以外にも違いがあります。</translation>
    </message>
    <message>
        <source>This is one frame.</source>
        <translation>これは 1 フレーム分です。</translation>
    </message>
    <message>
        <source>The page makes no draw call. If it draws later, wait longer.</source>
        <translation>ページは描画を呼び出していません。後から描画する場合は、待ち時間を長くしてください。</translation>
    </message>
    <message>
        <source>The page makes no draw call, perhaps because it does not get %1.</source>
        <translation>ページは描画を呼び出していません。%1 を取得できないことが原因かもしれません。</translation>
    </message>
    <message>
        <source>The page has drawn nothing.</source>
        <translation>ページは何も描画していません。</translation>
    </message>
    <message>
        <source>The page makes no WebGL canvas.</source>
        <translation>ページは WebGL キャンバスを作成していません。</translation>
    </message>
    <message>
        <source>If it makes one later, wait longer.</source>
        <translation>後から作成する場合は、待ち時間を長くしてください。</translation>
    </message>
    <message>
        <source>There is no canvas %1. They count from 0, and the page has %2.</source>
        <translation>キャンバス %1 はありません。番号は 0 から始まり、ページのキャンバスは %2 個です。</translation>
    </message>
    <message>
        <source>Running a page needs Chromium, Chrome or Edge, and none was found. On Debian, install one with &quot;sudo apt install chromium&quot;.</source>
        <translation>ページの実行には Chromium、Chrome、Edge のいずれかが必要ですが、見つかりませんでした。Debian では &quot;sudo apt install chromium&quot; でインストールできます。</translation>
    </message>
    <message>
        <source>These are only the shaders in its script tags.</source>
        <translation>これはページの script タグ内にあるシェーダーだけです。</translation>
    </message>
    <message>
        <source>The page did not answer within %1 s. Does a loop in it never end?</source>
        <translation>ページが %1 秒以内に応答しませんでした。終わらないループはありませんか?</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Cannot capture %1. %2</source>
        <translation>%1 をキャプチャできません。%2</translation>
    </message>
    <message>
        <source>%1 is hidden, or does not lie under the root folder.</source>
        <translation>%1 は隠しファイルか、ルートフォルダーの外にあります。</translation>
    </message>
    <message>
        <source>The page looks up the uniform &quot;%1&quot;, which &apos;%2&apos; does not declare.</source>
        <translation>ページはユニフォーム &quot;%1&quot; を検索していますが、&apos;%2&apos; では宣言されていません。</translation>
    </message>
    <message>
        <source>The page looks up the attribute &quot;%1&quot;, which &apos;%2&apos; does not declare.</source>
        <translation>ページは属性 &quot;%1&quot; を検索していますが、&apos;%2&apos; では宣言されていません。</translation>
    </message>
    <message>
        <source>The nearest name is &quot;%1&quot;.</source>
        <translation>最も近い名前は &quot;%1&quot; です。</translation>
    </message>
    <message>
        <source>. Call useProgram with its program first.</source>
        <translation>。先にそのプログラムを指定して useProgram を呼び出してください。</translation>
    </message>
    <message>
        <source>The page asks for %1, and does not get it.</source>
        <translation>ページは %1 を要求していますが、取得できません。</translation>
    </message>
    <message>
        <source>The page asks for %1, which lies above its root folder.</source>
        <translation>ページは、ルートフォルダーより上位にある %1 を要求しています。</translation>
    </message>
    <message>
        <source>getContext(&quot;%1&quot;) gives null. The names are &quot;webgl&quot; and &quot;webgl2&quot;.</source>
        <translation>getContext(&quot;%1&quot;) は null を返します。正しい名前は &quot;webgl&quot; と &quot;webgl2&quot; です。</translation>
    </message>
    <message>
        <source>A session cannot hold all that the page uses: %1.</source>
        <translation>ページが使う機能の一部は、セッションに保持できません: %1。</translation>
    </message>
    <message>
        <source>The page reads pixels back, so its result may not be on the canvas.</source>
        <translation>ページはピクセルを読み戻しているため、結果がキャンバスに表示されないことがあります。</translation>
    </message>
    <message>
        <source>The frame builds on more than %1 earlier steps. Only the last are kept.</source>
        <translation>このフレームは %1 個を超える以前のステップに依存しています。最近のものだけを保持します。</translation>
    </message>
    <message>
        <source>%1 gets undefined for a constant, which counts as 0. Is its name misspelled?</source>
        <translation>%1 に定数として undefined が渡され、0 として扱われています。定数名のつづりは正しいですか?</translation>
    </message>
    <message>
        <source>bufferData gets a plain array, and takes it for a size. Give it a typed array, such as a Float32Array.</source>
        <translation>bufferData に通常の配列が渡され、サイズとして解釈されています。Float32Array などの型付き配列を渡してください。</translation>
    </message>
    <message>
        <source>bufferData gets a Float64Array, which no attribute can read. Give it a Float32Array.</source>
        <translation>bufferData に Float64Array が渡されていますが、属性では読み取れません。Float32Array を渡してください。</translation>
    </message>
    <message>
        <source>The page has given WebGL more than the limit of 320 MiB of data.</source>
        <translation>ページが WebGL に渡したデータが、上限の 320 MiB を超えています。</translation>
    </message>
    <message>
        <source>a clear of some stencil bits only</source>
        <translation>ステンシルの一部のビットだけのクリア</translation>
    </message>
    <message>
        <source>blitFramebuffer of depth or stencil</source>
        <translation>深度またはステンシルの blitFramebuffer</translation>
    </message>
    <message>
        <source>%1 with the format %2</source>
        <translation>形式が %2 の %1</translation>
    </message>
    <message>
        <source>mip levels of its own, which are generated here</source>
        <translation>独自のミップレベル (ここでは自動生成されます)</translation>
    </message>
    <message>
        <source>%1 from a buffer</source>
        <translation>バッファーからの %1</translation>
    </message>
    <message>
        <source>%1 with the type %2</source>
        <translation>型が %2 の %1</translation>
    </message>
    <message>
        <source>%1 on a texture that it has drawn to</source>
        <translation>描画先にしたテクスチャに対する %1</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%2 を指定した %1</translation>
    </message>
    <message>
        <source>a mip level as a target</source>
        <translation>ターゲットとしてのミップレベル</translation>
    </message>
    <message>
        <source>a multisampled renderbuffer, which has one sample here</source>
        <translation>マルチサンプルのレンダーバッファー (ここでは 1 サンプルになります)</translation>
    </message>
    <message>
        <source>drawBuffers with a gap</source>
        <translation>途中に空きのある drawBuffers</translation>
    </message>
    <message>
        <source>The page crashed the browser&apos;s tab.</source>
        <translation>ページがブラウザーのタブをクラッシュさせました。</translation>
    </message>
    <message>
        <source>The page could not be recorded: %1</source>
        <translation>ページを記録できませんでした: %1</translation>
    </message>
    <message>
        <source>The browser could not load it: %1.</source>
        <translation>ブラウザーで読み込めませんでした: %1。</translation>
    </message>
    <message>
        <source>global</source>
        <translation>グローバル</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>バインディング</translation>
    </message>
    <message>
        <source>Most calls name no object. They act on the one that is bound here.</source>
        <translation>ほとんどの呼び出しはオブジェクトを指定せず、ここにバインドされているものに作用します。</translation>
    </message>
    <message>
        <source>useProgram: the shaders that run.</source>
        <translation>useProgram: 実行されるシェーダーです。</translation>
    </message>
    <message>
        <source>bindBuffer: the buffer that bufferData fills and vertexAttribPointer remembers. Drawing ignores it.</source>
        <translation>bindBuffer: bufferData が書き込み、vertexAttribPointer が記憶するバッファーです。描画時には参照されません。</translation>
    </message>
    <message>
        <source>bindVertexArray: where the attributes and the indices come from.</source>
        <translation>bindVertexArray: 属性とインデックスの取得元です。</translation>
    </message>
    <message>
        <source>A vertex array remembers how each slot reads its buffer, and the index buffer.</source>
        <translation>頂点配列は、各スロットのバッファーの読み取り方と、インデックスバッファーを記憶します。</translation>
    </message>
    <message>
        <source>vertex array</source>
        <translation>頂点配列</translation>
    </message>
    <message>
        <source>The default one</source>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>The buffer of indices that drawElements reads.</source>
        <translation>drawElements が読み取るインデックスのバッファーです。</translation>
    </message>
    <message>
        <source>Texture units</source>
        <translation>テクスチャユニット</translation>
    </message>
    <message>
        <source>A texture is bound to a unit, and a sampler holds the unit&apos;s number.</source>
        <translation>テクスチャはユニットにバインドされ、サンプラーはそのユニットの番号を保持します。</translation>
    </message>
    <message>
        <source>activeTexture: the unit that bindTexture and texParameteri act on.</source>
        <translation>activeTexture: bindTexture と texParameteri の対象となるユニットです。</translation>
    </message>
    <message>
        <source>pixelStorei: how the next upload reads its pixels.</source>
        <translation>pixelStorei: 次のアップロードでのピクセルの読み取り方です。</translation>
    </message>
    <message>
        <source>bindTexture: the texture on that unit.</source>
        <translation>bindTexture: そのユニットのテクスチャです。</translation>
    </message>
    <message>
        <source>bindSampler: its settings take the place of the texture&apos;s own.</source>
        <translation>bindSampler: テクスチャ自身の設定の代わりに、この設定が使われます。</translation>
    </message>
    <message>
        <source>Uniform buffers</source>
        <translation>ユニフォームバッファー</translation>
    </message>
    <message>
        <source>A buffer is bound to a binding point, and a uniform block holds the point&apos;s number.</source>
        <translation>バッファーはバインディングポイントにバインドされ、ユニフォームブロックはそのポイントの番号を保持します。</translation>
    </message>
    <message>
        <source>bindBufferRange: the buffer on that binding point.</source>
        <translation>bindBufferRange: そのバインディングポイントのバッファーです。</translation>
    </message>
    <message>
        <source>Bytes from the start of the buffer; a multiple of 256.</source>
        <translation>バッファーの先頭からのバイト数で、256 の倍数です。</translation>
    </message>
    <message>
        <source>buffer</source>
        <translation>バッファー</translation>
    </message>
    <message>
        <source>A buffer is only bytes. What reads it decides what they mean.</source>
        <translation>バッファーはただのバイト列です。その意味は読み取る側が決めます。</translation>
    </message>
    <message>
        <source>The bytes from %1 on, as %2.</source>
        <translation>バイト %1 以降を %2 として読んだ値です。</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 バイト</translation>
    </message>
    <message>
        <source>bufferData: all that the buffer holds.</source>
        <translation>bufferData: バッファーの内容全体です。</translation>
    </message>
    <message>
        <source>texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>A texture holds texels, and remembers how they are read.</source>
        <translation>テクスチャはテクセルを保持し、その読み取り方を記憶します。</translation>
    </message>
    <message>
        <source>no texels</source>
        <translation>テクセルなし</translation>
    </message>
    <message>
        <source>texImage2D: the texels, and how they are stored.</source>
        <translation>texImage2D: テクセルとその格納形式です。</translation>
    </message>
    <message>
        <source>generateMipmap: make the smaller copies that a MIPMAP filter needs.</source>
        <translation>generateMipmap: MIPMAP フィルターに必要な縮小版を作成します。</translation>
    </message>
    <message>
        <source>The diagram is too large for a PNG file. Save it as SVG.</source>
        <translation>図が大きすぎて PNG ファイルにできません。SVG で保存してください。</translation>
    </message>
    <message>
        <source>WebGL state</source>
        <translation>WebGL ステート</translation>
    </message>
    <message>
        <source>Made with Shaderscope</source>
        <translation>Shaderscope で作成</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>未作成</translation>
    </message>
    <message>
        <source>− hide %1 at default</source>
        <translation>− デフォルト値 %1 件を隠す</translation>
    </message>
    <message>
        <source>+ %1 at default</source>
        <translation>+ デフォルト値 %1 件</translation>
    </message>
    <message>
        <source>Values that are as WebGL starts with them are folded away.</source>
        <translation>WebGL の初期状態のままの値は折りたたまれます。</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>The picture so far.</source>
        <translation>ここまでの描画結果です。</translation>
    </message>
    <message>
        <source>framebuffer</source>
        <translation>フレームバッファー</translation>
    </message>
    <message>
        <source>A framebuffer sends draws to textures, which later draws can read.</source>
        <translation>フレームバッファーは描画の出力をテクスチャに送ります。そのテクスチャは後の描画で読み取れます。</translation>
    </message>
    <message>
        <source>framebufferTexture2D: the texture that is drawn to.</source>
        <translation>framebufferTexture2D: 描画先のテクスチャです。</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>キャンバス</translation>
    </message>
    <message>
        <source>What is drawn to while no framebuffer is bound: colors, and perhaps depth and stencil values.</source>
        <translation>フレームバッファーがバインドされていないときの描画先です。色と、場合により深度とステンシル値を持ちます。</translation>
    </message>
    <message>
        <source>Fixed state</source>
        <translation>固定機能ステート</translation>
    </message>
    <message>
        <source>These hold for every draw and clear until a call changes them.</source>
        <translation>呼び出しで変更されるまで、すべての描画とクリアに適用されます。</translation>
    </message>
    <message>
        <source>bindFramebuffer: where draws go. null is the canvas.</source>
        <translation>bindFramebuffer: 描画の出力先です。null はキャンバスです。</translation>
    </message>
    <message>
        <source>shader</source>
        <translation>シェーダー</translation>
    </message>
    <message>
        <source>It runs once for each vertex, and says where that lies.</source>
        <translation>頂点ごとに 1 回実行され、その位置を決めます。</translation>
    </message>
    <message>
        <source>It runs once for each fragment, and gives it a color.</source>
        <translation>フラグメントごとに 1 回実行され、その色を決めます。</translation>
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
        <translation>コードなし</translation>
    </message>
    <message>
        <source>not compiled</source>
        <translation>未コンパイル</translation>
    </message>
    <message>
        <source>does not compile</source>
        <translation>コンパイル失敗</translation>
    </message>
    <message>
        <source>compiled</source>
        <translation>コンパイル済み</translation>
    </message>
    <message>
        <source>shaderSource gives a shader its text, and compileShader checks it.</source>
        <translation>shaderSource がシェーダーにコードを設定し、compileShader がそれをチェックします。</translation>
    </message>
    <message>
        <source>Here it is the built-in %1.</source>
        <translation>ここでは組み込みの %1 です。</translation>
    </message>
    <message>
        <source>Here a transform stack makes it.</source>
        <translation>ここでは変換スタックから作られます。</translation>
    </message>
    <message>
        <source>Here it is the size of a texture.</source>
        <translation>ここではテクスチャのサイズです。</translation>
    </message>
    <message>
        <source>Here it is a recording.</source>
        <translation>ここでは記録された値です。</translation>
    </message>
    <message>
        <source>A sampler holds the number of a texture unit.</source>
        <translation>サンプラーはテクスチャユニットの番号を保持します。</translation>
    </message>
    <message>
        <source>The same for the whole draw; 0 until it is set.</source>
        <translation>描画全体で同じ値です。設定するまでは 0 です。</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>スロット %1</translation>
    </message>
    <message>
        <source>An input holds a location: the number of the vertex array&apos;s slot that it reads.</source>
        <translation>入力はロケーションを持ちます。これは、その入力が読み取る頂点配列のスロットの番号です。</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>ユニフォーム</translation>
    </message>
    <message>
        <source>Uniform blocks</source>
        <translation>ユニフォームブロック</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>ポイント %1</translation>
    </message>
    <message>
        <source>It reads %1 bytes from the buffer on this binding point.</source>
        <translation>このバインディングポイントのバッファーから %1 バイトを読み取ります。</translation>
    </message>
    <message>
        <source>Varyings</source>
        <translation>varying</translation>
    </message>
    <message>
        <source>Each fragment gets the value of its primitive&apos;s last vertex.</source>
        <translation>各フラグメントは、プリミティブの最後の頂点の値を受け取ります。</translation>
    </message>
    <message>
        <source>Each fragment gets a blend of the values at its primitive&apos;s corners.</source>
        <translation>各フラグメントは、プリミティブの各頂点の値を補間したものを受け取ります。</translation>
    </message>
    <message>
        <source>program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Two shaders linked together, and the values of their uniforms.</source>
        <translation>リンクされた 2 つのシェーダーと、そのユニフォームの値です。</translation>
    </message>
    <message>
        <source>attachShader: a program has one shader of each kind.</source>
        <translation>attachShader: プログラムは各種類のシェーダーを 1 つずつ持ちます。</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>fragment</source>
        <translation>フラグメント</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>corner %1</source>
        <translation>頂点 %1</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>行 %1、列 %2: %3</translation>
    </message>
    <message>
        <source>Choose one image for a texture, or six for a cube map.</source>
        <translation>テクスチャには画像を 1 枚、キューブマップには 6 枚選んでください。</translation>
    </message>
    <message>
        <source>%1 has no buffer.</source>
        <translation>%1 にバッファーがありません。</translation>
    </message>
    <message>
        <source>No attribute of &apos;%1&apos; reads a buffer.</source>
        <translation>&apos;%1&apos; には、バッファーを読み取る属性がありません。</translation>
    </message>
    <message>
        <source>Together they need a stride of %1; WebGL allows at most %2.</source>
        <translation>まとめるとストライドが %1 必要になりますが、WebGL の上限は %2 です。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds numbers of several types. Split it first.</source>
        <translation>&apos;%1&apos; には複数の型の数値が入っています。先に分割してください。</translation>
    </message>
    <message>
        <source>%1 is not stored as floats.</source>
        <translation>%1 は float で格納されていません。</translation>
    </message>
    <message>
        <source>%1 holds %2, but normalized bytes only reach from -1 to 1.</source>
        <translation>%1 には %2 が含まれていますが、正規化したバイトで表せるのは -1 から 1 までです。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名前を空にはできません。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>名前 &quot;%1&quot; はすでに使われています。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message>
        <source>Video needs the program ffmpeg, which was not found. On Debian or Ubuntu, install it with &quot;sudo apt install ffmpeg&quot;; elsewhere, see ffmpeg.org. Numbered pictures need no ffmpeg.</source>
        <translation>動画には ffmpeg が必要ですが、見つかりませんでした。Debian や Ubuntu では &quot;sudo apt install ffmpeg&quot; でインストールできます。その他の環境では ffmpeg.org を参照してください。連番画像には ffmpeg は不要です。</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg が失敗しました: %1</translation>
    </message>
    <message>
        <source>A desktop shader uses what WebGL does not have. %1</source>
        <translation>デスクトップ用のシェーダーが、WebGL にない機能を使っています。%1</translation>
    </message>
    <message>
        <source>%1 uses %2, which only WebGL 1 has, and the rest needs WebGL 2. Write it in GLSL ES 3.00.</source>
        <translation>%1 は WebGL 1 にしかない %2 を使っていますが、ほかの部分には WebGL 2 が必要です。GLSL ES 3.00 で書いてください。</translation>
    </message>
    <message>
        <source>It has an error. %1</source>
        <translation>エラーがあります。%1</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of %1 × %2.</source>
        <translation>%1 × %2 の画像を作るにはメモリが足りません。</translation>
    </message>
    <message>
        <source>There is no example &quot;%1&quot;. The examples are: %2.</source>
        <translation>作例 &quot;%1&quot; はありません。作例の一覧: %2。</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>%1 を開けません。%2</translation>
    </message>
    <message>
        <source>The material file &quot;%1&quot; is missing. The model is shown without it.</source>
        <translation>マテリアルファイル &quot;%1&quot; が見つかりません。このファイルなしでモデルを表示します。</translation>
    </message>
    <message>
        <source>A face names a vertex that the model does not have.</source>
        <translation>モデルに存在しない頂点を参照している面があります。</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is too large, or no image that can be read. The model is shown without it.</source>
        <translation>テクスチャ &quot;%1&quot; は大きすぎるか、読み取れる画像ではありません。このテクスチャなしでモデルを表示します。</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is missing. The model is shown without it.</source>
        <translation>テクスチャ &quot;%1&quot; が見つかりません。このテクスチャなしでモデルを表示します。</translation>
    </message>
    <message>
        <source>Its meshes are larger than the limit of %1 MiB.</source>
        <translation>メッシュが上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>It has no triangles, lines or points.</source>
        <translation>三角形、線、点のいずれも含まれていません。</translation>
    </message>
    <message>
        <source>Reading it takes longer than the limit of %1 s.</source>
        <translation>読み込みにかかる時間が上限の %1 秒を超えています。</translation>
    </message>
    <message>
        <source>The model library, Assimp, crashed on it. The file is damaged, or needs more memory than there is.</source>
        <translation>モデルライブラリの Assimp が読み込み中にクラッシュしました。ファイルが壊れているか、メモリが足りません。</translation>
    </message>
    <message>
        <source>Line %1: the text ends after &quot;%2&quot;, before an array is complete.</source>
        <translation>%1 行目: 配列が完結しないまま、&quot;%2&quot; の後でテキストが終わっています。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; makes an expression. Write its result as a number.</source>
        <translation>%1 行目: &quot;%2&quot; があるため式になっています。計算結果を数値で書いてください。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is outside the array. Give one array and no other numbers.</source>
        <translation>%1 行目: &quot;%2&quot; が配列の外にあります。配列を 1 つだけ指定し、ほかの数値は含めないでください。</translation>
    </message>
    <message>
        <source>Line %1: a comment after &quot;%2&quot; is never closed.</source>
        <translation>%1 行目: &quot;%2&quot; の後のコメントが閉じられていません。</translation>
    </message>
    <message>
        <source>Line %1: a comma is missing before &quot;%2&quot;.</source>
        <translation>%1 行目: &quot;%2&quot; の前にカンマがありません。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; could be octal or decimal. Remove its leading zero.</source>
        <translation>%1 行目: &quot;%2&quot; は 8 進数とも 10 進数とも読めます。先頭のゼロを削除してください。</translation>
    </message>
    <message>
        <source>Line %1: write out each component of &quot;%2&quot;.</source>
        <translation>%1 行目: &quot;%2&quot; の各成分を省略せずに書いてください。</translation>
    </message>
    <message>
        <source>Line %1: a cell is empty in &quot;%2&quot;, or in the rows above. Give each a number.</source>
        <translation>%1 行目: &quot;%2&quot; またはそれより上の行に空のセルがあります。すべてのセルに数値を入れてください。</translation>
    </message>
    <message>
        <source>Line %1: the comma before &quot;%2&quot; could separate two numbers or be part of one. Write decimals with a point, and no thousands separators or leading zeros.</source>
        <translation>%1 行目: &quot;%2&quot; の前のカンマは、数値の区切りとも数値の一部とも読めます。小数点にはピリオドを使い、桁区切りや先頭のゼロは付けないでください。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; could be two numbers, or one with a decimal comma. Put a space after the comma, or write a decimal point.</source>
        <translation>%1 行目: &quot;%2&quot; は 2 つの数値とも、カンマを小数点とする 1 つの数値とも読めます。カンマの後にスペースを入れるか、小数点をピリオドにしてください。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; has a decimal comma, but other numbers have a point. Use one of the two.</source>
        <translation>%1 行目: &quot;%2&quot; の小数点はカンマですが、ほかの数値はピリオドです。どちらかに統一してください。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; could have a decimal mark or a thousands separator. Remove the separator, or write one more decimal.</source>
        <translation>%1 行目: &quot;%2&quot; の記号は小数点とも桁区切りとも読めます。桁区切りを削除するか、小数をもう 1 桁書いてください。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a plain number, such as -1234.5.</source>
        <translation>%1 行目: &quot;%2&quot; は -1234.5 のような単純な数値ではありません。</translation>
    </message>
    <message>
        <source>There are no numbers in the text.</source>
        <translation>テキストに数値がありません。</translation>
    </message>
    <message>
        <source>Cannot open %1: it is neither a session nor a shader in UTF-8 or UTF-16 text.</source>
        <translation>%1 を開けません: セッションでも、UTF-8 または UTF-16 のテキストのシェーダーでもありません。</translation>
    </message>
    <message>
        <source>%1 and %2 are not one vertex and one fragment shader.</source>
        <translation>%1 と %2 は、頂点シェーダーとフラグメントシェーダーの組ではありません。</translation>
    </message>
    <message>
        <source>%1 is a vertex shader. Open it together with its fragment shader.</source>
        <translation>%1 は頂点シェーダーです。対になるフラグメントシェーダーと一緒に開いてください。</translation>
    </message>
    <message>
        <source>%1 is a web page. Make a session of it with &quot;shaderscope capture&quot;.</source>
        <translation>%1 はウェブページです。&quot;shaderscope capture&quot; でセッションにしてください。</translation>
    </message>
    <message>
        <source>Name one session, one model, one Shadertoy export, one fragment shader, or a vertex and a fragment shader.</source>
        <translation>セッション、モデル、Shadertoy のエクスポート、フラグメントシェーダーのいずれか 1 つ、または頂点シェーダーとフラグメントシェーダーの組を指定してください。</translation>
    </message>
    <message>
        <source>The session reads %1, which is outside its folder.</source>
        <translation>セッションは、そのフォルダーの外にある %1 を読み取ります。</translation>
    </message>
    <message>
        <source>The text is neither a fragment shader nor a Shadertoy export.</source>
        <translation>このテキストはフラグメントシェーダーでも Shadertoy のエクスポートでもありません。</translation>
    </message>
    <message>
        <source>The JSON is damaged at line %1: %2.</source>
        <translation>JSON の %1 行目が壊れています: %2。</translation>
    </message>
    <message>
        <source>It holds no shader, only Shadertoy&apos;s answer &quot;%1&quot;.</source>
        <translation>シェーダーは含まれておらず、Shadertoy の応答 &quot;%1&quot; だけが入っています。</translation>
    </message>
    <message>
        <source>It holds no Shadertoy shader.</source>
        <translation>Shadertoy のシェーダーが含まれていません。</translation>
    </message>
    <message>
        <source>Its pass %1, of the type &quot;%2&quot;, has no code or is one more than Shadertoy allows.</source>
        <translation>パス %1 (種類は &quot;%2&quot;) にコードがないか、Shadertoy で使えるパスの数を超えています。</translation>
    </message>
    <message>
        <source>It has no image pass.</source>
        <translation>Image パスがありません。</translation>
    </message>
    <message>
        <source>Name one of its shaders with # and a number or an id after the file&apos;s name:
%1</source>
        <translation>ファイル名の後に # と番号または ID を付けて、シェーダーを 1 つ指定してください:
%1</translation>
    </message>
    <message>
        <source>The graphics driver could not read the vertices back.</source>
        <translation>グラフィックスドライバーが頂点を読み戻せませんでした。</translation>
    </message>
    <message>
        <source>The draw has no vertices.</source>
        <translation>この描画には頂点がありません。</translation>
    </message>
    <message>
        <source>The draw spans more than the %1 vertices that can be read back.</source>
        <translation>この描画の頂点の範囲は、読み戻せる %1 個を超えています。</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available through EGL. Install a graphics driver; on Debian, the packages libegl-mesa0 and libgl1-mesa-dri work without a GPU.</source>
        <translation>EGL で OpenGL 3.3 を利用できません。グラフィックスドライバーをインストールしてください。Debian では、libegl-mesa0 と libgl1-mesa-dri パッケージを使えば GPU なしでも動作します。</translation>
    </message>
    <message>
        <source>No draw reads it, so it is not made.</source>
        <translation>どの描画からも読み取られないため、作成されません。</translation>
    </message>
    <message>
        <source>This loop was still running when the shader reached the graphics driver&apos;s own limit of loop turns. Does it ever end?</source>
        <translation>シェーダーがグラフィックスドライバー自体のループ回数の上限に達した時点で、このループはまだ実行中でした。無限ループになっていませんか?</translation>
    </message>
    <message>
        <source>This loop was stopped when the shader had made its budget of %1 loop turns. Does it ever end?</source>
        <translation>シェーダーがループ上限の %1 回に達したため、このループを停止しました。無限ループになっていませんか?</translation>
    </message>
    <message>
        <source>Raise the budget to %1</source>
        <translation>ループ上限を %1 に引き上げ</translation>
    </message>
    <message>
        <source>The graphics driver refuses the program: %1</source>
        <translation>グラフィックスドライバーがプログラムを拒否しました: %1</translation>
    </message>
    <message>
        <source>The graphics driver has no room for a buffer of %1 bytes.</source>
        <translation>グラフィックスドライバーに %1 バイトのバッファーを確保する空きがありません。</translation>
    </message>
    <message>
        <source>The graphics driver cannot make a canvas of %1 × %2.</source>
        <translation>グラフィックスドライバーは %1 × %2 のキャンバスを作成できません。</translation>
    </message>
    <message>
        <source>The graphics driver reported an error while it drew the frame.</source>
        <translation>フレームの描画中にグラフィックスドライバーがエラーを報告しました。</translation>
    </message>
    <message>
        <source>The graphics driver has no room for a texture of %1 × %2 in %3.</source>
        <translation>グラフィックスドライバーに %1 × %2、%3 形式のテクスチャを確保する空きがありません。</translation>
    </message>
    <message>
        <source>At %1 × %2 its targets need %3 MiB, which is past the limit of %4.</source>
        <translation>%1 × %2 ではターゲットに %3 MiB が必要になり、上限の %4 MiB を超えます。</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw to the target &apos;%1&apos;.</source>
        <translation>グラフィックスドライバーはターゲット &apos;%1&apos; に描画できません。</translation>
    </message>
    <message>
        <source>#include takes a path in quotes, such as &quot;noise.glsl&quot;.</source>
        <translation>#include には、&quot;noise.glsl&quot; のように引用符で囲んだパスを指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither beside this file nor in an include folder (see the File menu, or -I).</source>
        <translation>&quot;%1&quot; は、このファイルと同じ場所にもインクルードフォルダーにもありません (「ファイル」メニューまたは -I を参照)。</translation>
    </message>
    <message>
        <source>These files include each other in a cycle: %1.</source>
        <translation>次のファイルのインクルードが循環しています: %1。</translation>
    </message>
    <message>
        <source>Includes are nested deeper than the limit of %1.</source>
        <translation>インクルードの入れ子が上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>This version is not supported. Write &quot;#version 300 es&quot; or &quot;#version 330&quot;, or leave the line out for GLSL ES 1.00.</source>
        <translation>このバージョンには対応していません。&quot;#version 300 es&quot; か &quot;#version 330&quot; と書くか、GLSL ES 1.00 ならこの行を省いてください。</translation>
    </message>
    <message>
        <source>#version must be the very first line, with no comment or empty line above it.</source>
        <translation>#version は必ず 1 行目に書いてください。その上にコメントや空行は置けません。</translation>
    </message>
    <message>
        <source>This expression has more than the limit of %1 operators.</source>
        <translation>この式の演算子が上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>WebGL reserves names that start with webgl_ or _webgl_.</source>
        <translation>webgl_ または _webgl_ で始まる名前は WebGL で予約されています。</translation>
    </message>
    <message>
        <source>%1 is read before anything is written to it. A browser gives 0; elsewhere it can be anything.</source>
        <translation>%1 が、何も書き込まれないうちに読み取られています。ブラウザーでは 0 になりますが、ほかの環境では不定です。</translation>
    </message>
    <message>
        <source>The shader is longer than the limit of %1 MiB.</source>
        <translation>シェーダーの長さが上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>The shader cannot be translated for the driver: %1</source>
        <translation>シェーダーをドライバー用に変換できません: %1</translation>
    </message>
    <message>
        <source>This is read as desktop GLSL, since WebGL 1 refuses it: %1</source>
        <translation>WebGL 1 では受け付けられないため、デスクトップ用の GLSL として解釈します: %1</translation>
    </message>
    <message>
        <source>GLSL ES never turns an int into a float: write 1.0 for 1, or float(n).</source>
        <translation>GLSL ES は int を float に自動変換しません。1 は 1.0 と書くか、float(n) を使ってください。</translation>
    </message>
    <message>
        <source>Add &quot;precision highp float;&quot; near the top.</source>
        <translation>先頭付近に &quot;precision highp float;&quot; を追加してください。</translation>
    </message>
    <message>
        <source>In this version the function is called texture.</source>
        <translation>このバージョンでは、この関数の名前は texture です。</translation>
    </message>
    <message>
        <source>In this version, declare an output such as &quot;out vec4 outColor;&quot; and write to that.</source>
        <translation>このバージョンでは、&quot;out vec4 outColor;&quot; のように出力を宣言して、そこに書き込んでください。</translation>
    </message>
    <message>
        <source>In this version, write in and out for attribute and varying.</source>
        <translation>このバージョンでは、attribute と varying の代わりに in と out を使ってください。</translation>
    </message>
    <message>
        <source>Write attribute and varying for in and out, or start the shader with &quot;#version 300 es&quot;.</source>
        <translation>in と out の代わりに attribute と varying を使うか、シェーダーを &quot;#version 300 es&quot; で始めてください。</translation>
    </message>
    <message>
        <source>GLSL ES 1.00 only has for loops with constant bounds. Use a large bound and break, or &quot;#version 300 es&quot;.</source>
        <translation>GLSL ES 1.00 で使えるのは、範囲が定数の for ループだけです。上限を大きくして break で抜けるか、&quot;#version 300 es&quot; を使ってください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs &quot;#version 300 es&quot;.</source>
        <translation>&apos;%1&apos; には &quot;#version 300 es&quot; が必要です。</translation>
    </message>
    <message>
        <source>Is a &apos;;&apos; missing at the end of line %1?</source>
        <translation>%1 行目の末尾に &apos;;&apos; が抜けていませんか?</translation>
    </message>
    <message>
        <source>The character &apos;%1&apos; (U+%2) is only allowed in comments.</source>
        <translation>文字 &apos;%1&apos; (U+%2) はコメント内でしか使えません。</translation>
    </message>
    <message>
        <source>the shader ends too early; a &apos;}&apos; or &apos;;&apos; is missing</source>
        <translation>シェーダーが途中で終わっています。&apos;}&apos; または &apos;;&apos; が足りません</translation>
    </message>
    <message>
        <source>syntax error: unexpected &apos;%1&apos;</source>
        <translation>構文エラー: 予期しない &apos;%1&apos; があります</translation>
    </message>
    <message>
        <source>There is no main() function.</source>
        <translation>main() 関数がありません。</translation>
    </message>
    <message>
        <source>It would need the extension %1.</source>
        <translation>拡張機能 %1 が必要になります。</translation>
    </message>
    <message>
        <source>The vertex shader is %1 and the fragment shader is %2. Both need the same #version.</source>
        <translation>頂点シェーダーは %1、フラグメントシェーダーは %2 です。両方の #version を同じにする必要があります。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &quot;%2&quot; here, but &quot;%3&quot; on line %4 of the vertex shader. They must be the same.</source>
        <translation>&apos;%1&apos; はここでは &quot;%2&quot; ですが、頂点シェーダーの %4 行目では &quot;%3&quot; です。同じにする必要があります。</translation>
    </message>
    <message>
        <source>The varying &apos;%1&apos; is read here, but the vertex shader does not declare it.</source>
        <translation>varying &apos;%1&apos; をここで読み取っていますが、頂点シェーダーでは宣言されていません。</translation>
    </message>
    <message>
        <source>The varying &apos;%1&apos; must be invariant in both shaders or in neither.</source>
        <translation>varying &apos;%1&apos; の invariant は、両方のシェーダーで指定するか、どちらでも指定しないかにする必要があります。</translation>
    </message>
    <message>
        <source>%1 can only be invariant if the vertex shader declares %2 invariant.</source>
        <translation>%1 を invariant にできるのは、頂点シェーダーが %2 を invariant と宣言している場合だけです。</translation>
    </message>
    <message>
        <source>The uniform block &apos;%1&apos; has other members in the vertex shader.</source>
        <translation>ユニフォームブロック &apos;%1&apos; のメンバーが頂点シェーダーと異なります。</translation>
    </message>
    <message>
        <source>A program can use at most %1 uniform blocks.</source>
        <translation>1 つのプログラムで使えるユニフォームブロックは %1 個までです。</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; is an array, which WebGL does not have.</source>
        <translation>属性 &apos;%1&apos; は配列ですが、WebGL では配列の属性は使えません。</translation>
    </message>
    <message>
        <source>Location %1 of &apos;%2&apos; is taken, or past the last of %3.</source>
        <translation>&apos;%2&apos; のロケーション %1 は使用済みか、全 %3 個の範囲を超えています。</translation>
    </message>
    <message>
        <source>With &apos;%1&apos;, the attributes need more than the %2 locations that there are.</source>
        <translation>&apos;%1&apos; を加えると、属性に必要なロケーションが全 %2 個を超えます。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds more than the limit of %2 numbers.</source>
        <translation>&apos;%1&apos; が保持する数値が上限の %2 個を超えています。</translation>
    </message>
    <message>
        <source>With &apos;%1&apos;, the uniforms, inputs and outputs hold more than the limit of %2 numbers.</source>
        <translation>&apos;%1&apos; を加えると、ユニフォーム、入力、出力が保持する数値が上限の %2 個を超えます。</translation>
    </message>
    <message>
        <source>In GLSL ES 3.00, only a vertex shader can make all its outputs invariant.</source>
        <translation>GLSL ES 3.00 で出力をすべて invariant にできるのは、頂点シェーダーだけです。</translation>
    </message>
    <message>
        <source>A struct cannot be defined in a parameter. Define it above the function.</source>
        <translation>構造体は引数の中では定義できません。関数より前で定義してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already a parameter of this function.</source>
        <translation>&apos;%1&apos; はすでにこの関数の引数です。</translation>
    </message>
    <message>
        <source>With &apos;%1&apos; in it, this is nested deeper than WebGL&apos;s limit of %2 structs.</source>
        <translation>&apos;%1&apos; を含めると、構造体の入れ子が WebGL の上限の %2 段を超えます。</translation>
    </message>
    <message>
        <source>In WebGL 2, ?: cannot choose between void calls. Use if and else.</source>
        <translation>WebGL 2 では、?: で void 関数の呼び出しを選択できません。if と else を使ってください。</translation>
    </message>
    <message>
        <source>gl_FrontFacing cannot be declared invariant.</source>
        <translation>gl_FrontFacing は invariant と宣言できません。</translation>
    </message>
    <message>
        <source>its array indices cannot be kept in range</source>
        <translation>配列のインデックスを範囲内に制限できません</translation>
    </message>
    <message>
        <source>In WebGL, ?: cannot choose between structs or arrays. Use if and else.</source>
        <translation>WebGL では、?: で構造体や配列を選択できません。if と else を使ってください。</translation>
    </message>
    <message>
        <source>In WebGL 2, the comma operator cannot take a void call, an array or a struct that holds an array. Write separate statements.</source>
        <translation>WebGL 2 では、void 関数の呼び出し、配列、配列を含む構造体にカンマ演算子を使えません。別々の文に分けてください。</translation>
    </message>
    <message>
        <source>A global&apos;s initializer cannot read &apos;%1&apos;. Give it its value in main().</source>
        <translation>グローバル変数の初期化式では &apos;%1&apos; を読み取れません。main() の中で値を設定してください。</translation>
    </message>
    <message>
        <source>A global&apos;s initializer cannot read a texture. Give it its value in main().</source>
        <translation>グローバル変数の初期化式ではテクスチャを読み取れません。main() の中で値を設定してください。</translation>
    </message>
    <message>
        <source>A global&apos;s initializer cannot call &apos;%1&apos;. Give it its value in main().</source>
        <translation>グローバル変数の初期化式では &apos;%1&apos; を呼び出せません。main() の中で値を設定してください。</translation>
    </message>
    <message>
        <source>A global&apos;s initializer cannot change a variable. Give it its value in main().</source>
        <translation>グローバル変数の初期化式では変数を変更できません。main() の中で値を設定してください。</translation>
    </message>
    <message>
        <source>%1 arrives as %2</source>
        <translation>%1 は入力の時点で %2 です</translation>
    </message>
    <message>
        <source>A constant expression that is used here gives %1, before the shader runs</source>
        <translation>ここで使われている定数式が、シェーダーの実行前に %1 になります</translation>
    </message>
    <message>
        <source>%1 gives %2</source>
        <translation>%1 の結果が %2 になります</translation>
    </message>
    <message>
        <source>It first appears in %1, from an overflow, a uniform or a texture</source>
        <translation>最初に現れるのは %1 で、原因はオーバーフロー、ユニフォーム、テクスチャのいずれかです</translation>
    </message>
    <message>
        <source>The color is NaN or infinite at the pixel (%2, %3).%1</source>
        <translation>ピクセル (%2, %3) の色が NaN または無限大です。%1</translation>
    </message>
    <message>
        <source>The color is NaN or infinite at %1 pixels, such as (%2, %3).</source>
        <translation>(%2, %3) など %1 個のピクセルで、色が NaN または無限大です。</translation>
    </message>
    <message>
        <source>gl_Position is NaN or infinite for vertex %1.</source>
        <translation>頂点 %1 の gl_Position が NaN または無限大です。</translation>
    </message>
    <message>
        <source>Nothing feeds %1, so every vertex gets (%2).</source>
        <translation>%1 にデータが供給されていないため、すべての頂点が (%2) を受け取ります。</translation>
    </message>
    <message>
        <source>The vertex array has %1, which the shader does not.</source>
        <translation>頂点配列には %1 がありますが、シェーダーにはありません。</translation>
    </message>
    <message>
        <source>%1 points to &apos;%2&apos; but is not enabled, so every vertex gets (%3).</source>
        <translation>%1 は &apos;%2&apos; を指していますが有効になっていないため、すべての頂点が (%3) を受け取ります。</translation>
    </message>
    <message>
        <source>Enable %1</source>
        <translation>%1 を有効化</translation>
    </message>
    <message>
        <source>%1 was never set, so it is 0.</source>
        <translation>%1 は一度も設定されていないため、0 です。</translation>
    </message>
    <message>
        <source>The draw sets %1, which the shaders do not have.</source>
        <translation>描画は %1 を設定していますが、シェーダーにはありません。</translation>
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
        <translation>ニア</translation>
    </message>
    <message>
        <source>far</source>
        <translation>ファー</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>後方</translation>
    </message>
    <message>
        <source>It is black on a transparent canvas. A page shows that over its own background, but here the background is black too.</source>
        <translation>透明なキャンバスに黒で描画されています。ページではその背景の上に表示されますが、ここでは背景も黒です。</translation>
    </message>
    <message>
        <source>It is drawn, but in the color of the background, (%1).</source>
        <translation>描画されていますが、背景と同じ色 (%1) です。</translation>
    </message>
    <message>
        <source>Clear to another color</source>
        <translation>別の色でクリア</translation>
    </message>
    <message>
        <source>It is drawn, and then the clear &apos;%1&apos; wipes it out.</source>
        <translation>描画された後、クリア &apos;%1&apos; によって消されています。</translation>
    </message>
    <message>
        <source>Let &apos;%1&apos; keep the colors</source>
        <translation>&apos;%1&apos; で色をクリアしないように変更</translation>
    </message>
    <message>
        <source>The color mask (%1) keeps its color from being written.</source>
        <translation>カラーマスク (%1) により、色が書き込まれません。</translation>
    </message>
    <message>
        <source>Write all channels</source>
        <translation>すべてのチャンネルに書き込み</translation>
    </message>
    <message>
        <source>Blending (%1, %2, %3) leaves the background as it is.</source>
        <translation>ブレンド (%1, %2, %3) の結果、背景がそのまま残っています。</translation>
    </message>
    <message>
        <source>Is the shader&apos;s alpha 0?</source>
        <translation>シェーダーのアルファが 0 になっていませんか?</translation>
    </message>
    <message>
        <source>Turn blending off</source>
        <translation>ブレンドをオフ</translation>
    </message>
    <message>
        <source>%1 holds %2 values, so colors reach %3 where 1 is already the brightest. Divide them by 255.</source>
        <translation>%1 は %2 の値を保持しているため、1 で最大の明るさになる色の値が %3 に達しています。255 で割ってください。</translation>
    </message>
    <message>
        <source>%1 reads %2 without normalizing, so colors reach %3 where 1 is already the brightest.</source>
        <translation>%1 は %2 を正規化せずに読み取るため、1 で最大の明るさになる色の値が %3 に達しています。</translation>
    </message>
    <message>
        <source>Normalize %1</source>
        <translation>%1 を正規化</translation>
    </message>
    <message>
        <source>The draw &apos;%1&apos; is hidden.</source>
        <translation>描画 &apos;%1&apos; は非表示です。</translation>
    </message>
    <message>
        <source>Show the draw</source>
        <translation>描画を表示</translation>
    </message>
    <message>
        <source>Every draw goes to a target, and none to the canvas.</source>
        <translation>すべての描画がターゲットに出力され、キャンバスへの描画がありません。</translation>
    </message>
    <message>
        <source>The draws write samples, but none of them leaves a color that differs from the background.</source>
        <translation>描画はサンプルを書き込んでいますが、どれも背景と異なる色を残していません。</translation>
    </message>
    <message>
        <source>Every fragment fails the depth test, behind what earlier draws left.</source>
        <translation>すべてのフラグメントが、先の描画で描かれたものより奥にあるため、深度テストに不合格です。</translation>
    </message>
    <message>
        <source>Every fragment fails the depth test: %1, the buffer is cleared to %2, and depthFunc is %3.</source>
        <translation>すべてのフラグメントが深度テストに不合格です: %1、バッファーのクリア値は %2、depthFunc は %3 です。</translation>
    </message>
    <message>
        <source>the shader writes gl_FragDepth</source>
        <translation>深度はシェーダーが書き込む gl_FragDepth の値</translation>
    </message>
    <message>
        <source>the nearest is at %1</source>
        <translation>最も手前の深度は %1</translation>
    </message>
    <message>
        <source>Clear the depth to 1</source>
        <translation>深度を 1 でクリア</translation>
    </message>
    <message>
        <source>Set depthFunc to %1</source>
        <translation>depthFunc を %1 に設定</translation>
    </message>
    <message>
        <source>The viewport (%1) puts nothing on the canvas of %2 × %3.</source>
        <translation>ビューポート (%1) では、%2 × %3 のキャンバスに何も表示されません。</translation>
    </message>
    <message>
        <source>Use the whole canvas</source>
        <translation>キャンバス全体を使用</translation>
    </message>
    <message>
        <source>Every primitive in view is too small or too thin to cover a pixel.</source>
        <translation>視野内のプリミティブはどれも小さすぎるか細すぎて、ピクセルを覆っていません。</translation>
    </message>
    <message>
        <source>The scissor box (%1) lets no fragment through on the canvas of %2 × %3.</source>
        <translation>シザー矩形 (%1) は、%2 × %3 のキャンバス上のどのフラグメントも通しません。</translation>
    </message>
    <message>
        <source>Turn the scissor test off</source>
        <translation>シザーテストをオフ</translation>
    </message>
    <message>
        <source>The fragment shader of &apos;%1&apos; discards every fragment.</source>
        <translation>&apos;%1&apos; のフラグメントシェーダーが、すべてのフラグメントを破棄しています。</translation>
    </message>
    <message>
        <source>Alpha is 0, so alphaToCoverage lets no sample through.</source>
        <translation>アルファが 0 のため、alphaToCoverage はどのサンプルも通しません。</translation>
    </message>
    <message>
        <source>Turn alphaToCoverage off</source>
        <translation>alphaToCoverage をオフ</translation>
    </message>
    <message>
        <source>Every fragment fails the stencil test, which is %1 with the reference %2.</source>
        <translation>すべてのフラグメントがステンシルテストに不合格です。比較方法は %1、参照値は %2 です。</translation>
    </message>
    <message>
        <source>%1 for front faces and %2 for back faces</source>
        <translation>表面が %1、裏面が %2</translation>
    </message>
    <message>
        <source>Turn the stencil test off</source>
        <translation>ステンシルテストをオフ</translation>
    </message>
    <message>
        <source>The draw has 0 instances.</source>
        <translation>この描画のインスタンス数は 0 です。</translation>
    </message>
    <message>
        <source>Draw one instance</source>
        <translation>インスタンスを 1 つ描画</translation>
    </message>
    <message>
        <source>Indices that restart the primitive leave too few vertices for %1.</source>
        <translation>プリミティブをリスタートするインデックスがあるため、%1 に必要な頂点が足りません。</translation>
    </message>
    <message>
        <source>The count is %1, and %2 needs at least %3.</source>
        <translation>count は %1 ですが、%2 には %3 以上が必要です。</translation>
    </message>
    <message>
        <source>Set the count to %1</source>
        <translation>count を %1 に設定</translation>
    </message>
    <message>
        <source>gl_Position depends on %1: all zeros.</source>
        <translation>gl_Position は %1 に依存していますが、その値はすべてゼロです。</translation>
    </message>
    <message>
        <source>gl_Position depends on %1: never set, and so all zeros.</source>
        <translation>gl_Position は %1 に依存していますが、一度も設定されていないため、その値はすべてゼロです。</translation>
    </message>
    <message>
        <source>Use the camera&apos;s matrices</source>
        <translation>カメラの行列を使用</translation>
    </message>
    <message>
        <source>Use the identity</source>
        <translation>単位行列を使用</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ～ %2</translation>
    </message>
    <message>
        <source>The vertex shader never writes gl_Position.</source>
        <translation>頂点シェーダーが gl_Position に書き込んでいません。</translation>
    </message>
    <message>
        <source>gl_Position is (0, 0, 0, 0) for every vertex, which is no place at all.</source>
        <translation>すべての頂点で gl_Position が (0, 0, 0, 0) です。これはどの位置も表しません。</translation>
    </message>
    <message>
        <source>gl_Position is (0, 0, 0, 0) for every vertex. Is a matrix in the uniform block &apos;%1&apos; all zeros?</source>
        <translation>すべての頂点で gl_Position が (0, 0, 0, 0) です。ユニフォームブロック &apos;%1&apos; の行列がすべてゼロになっていませんか?</translation>
    </message>
    <message>
        <source>gl_Position.w is 0 for every vertex. Under a perspective matrix, that is level with the camera: move the object along -z. Without one, w should be 1.</source>
        <translation>すべての頂点で gl_Position.w が 0 です。透視投影行列を使っている場合、これはカメラの真横にあたるので、オブジェクトを -z 方向に動かしてください。使っていない場合は、w を 1 にしてください。</translation>
    </message>
    <message>
        <source>Everything is behind the camera: w is %1. The camera looks along -z.</source>
        <translation>すべてがカメラの後ろにあります。w は %1 です。カメラは -z 方向を向いています。</translation>
    </message>
    <message>
        <source>The positions look like pixels (x is %1, y is %2), but clip space runs from -1 to 1.</source>
        <translation>位置がピクセル単位のようですが (x は %1、y は %2)、クリップ空間の範囲は -1 から 1 です。</translation>
    </message>
    <message>
        <source>Everything is off the left side</source>
        <translation>すべてが左端の外にあります</translation>
    </message>
    <message>
        <source>Everything is off the right side</source>
        <translation>すべてが右端の外にあります</translation>
    </message>
    <message>
        <source>Everything is below the bottom</source>
        <translation>すべてが下端より下にあります</translation>
    </message>
    <message>
        <source>Everything is above the top</source>
        <translation>すべてが上端より上にあります</translation>
    </message>
    <message>
        <source>Everything is nearer than the near plane</source>
        <translation>すべてがニア平面より手前にあります</translation>
    </message>
    <message>
        <source>Everything is beyond the far plane</source>
        <translation>すべてがファー平面より奥にあります</translation>
    </message>
    <message>
        <source>%1: %2 is %3, and must lie between -w and w, where w is %4.</source>
        <translation>%1。%2 は %3 ですが、-w から w の間にある必要があります (w は %4)。</translation>
    </message>
    <message>
        <source>Every primitive lies outside the clip volume, on several sides: x is %1, y is %2, z is %3 and w is %4.</source>
        <translation>すべてのプリミティブが、複数の方向でクリップボリュームの外にあります。x は %1、y は %2、z は %3、w は %4 です。</translation>
    </message>
    <message>
        <source>Every triangle in view is culled, since cullFace is %1.</source>
        <translation>cullFace が %1 のため、視野内の三角形がすべてカリングされています。</translation>
    </message>
    <message>
        <source>Cull the back faces</source>
        <translation>裏面をカリング</translation>
    </message>
    <message>
        <source>Every triangle in view (%1) faces away and is culled: its corners run %2 on screen, and frontFace is %3.</source>
        <translation>視野内の三角形 (%1 個) がすべて裏向きのため、カリングされています。頂点は画面上で%2に並んでおり、frontFace は %3 です。</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>時計回り</translation>
    </message>
    <message>
        <source>counterclockwise</source>
        <translation>反時計回り</translation>
    </message>
    <message>
        <source>Set frontFace to %1</source>
        <translation>frontFace を %1 に設定</translation>
    </message>
    <message>
        <source>Every vertex lands on the same point, (%1).</source>
        <translation>すべての頂点が同じ点 (%1) に重なっています。</translation>
    </message>
    <message>
        <source>Every primitive in view has zero size: its corners repeat, or lie on one line.</source>
        <translation>視野内のプリミティブはすべて大きさがゼロです。頂点が重複しているか、一直線上に並んでいます。</translation>
    </message>
    <message>
        <source>Set the %1 to %2</source>
        <translation>%1 を %2 に設定</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was written as %2, but is read as %3.</source>
        <translation>&apos;%1&apos; は %2 として書き込まれましたが、%3 として読み取られています。</translation>
    </message>
    <message>
        <source>%1 has a divisor, so it moves on by instance and not by vertex.</source>
        <translation>%1 には divisor が設定されているため、頂点ごとではなくインスタンスごとに進みます。</translation>
    </message>
    <message>
        <source>The picture matches the browser&apos;s in %1% of its pixels.</source>
        <translation>描画結果は、%1% のピクセルでブラウザーと一致しています。</translation>
    </message>
    <message>
        <source>The picture differs from the browser&apos;s: only %1% of its pixels agree.</source>
        <translation>描画結果がブラウザーと異なります。一致するピクセルは %1% だけです。</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>線</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>fragments</source>
        <translation>フラグメント</translation>
    </message>
    <message>
        <source>Vertices in</source>
        <translation>頂点入力</translation>
    </message>
    <message>
        <source>indices</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>%1 × %2 instances</source>
        <translation>%1 × %2 インスタンス</translation>
    </message>
    <message>
        <source>What the draw call asks for. Attributes fetch each vertex&apos;s bytes from their buffers.</source>
        <translation>描画の呼び出しが要求する内容です。属性が各頂点のバイト列をバッファーから取得します。</translation>
    </message>
    <message>
        <source>Vertex shader</source>
        <translation>頂点シェーダー</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>It gives each vertex a position and varyings. A vertex that several indices name counts once.</source>
        <translation>各頂点の位置と varying を決めます。複数のインデックスが指す頂点は 1 個と数えます。</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>アセンブリ</translation>
    </message>
    <message>
        <source>The mode joins the vertices into primitives.</source>
        <translation>モードに従って、頂点をプリミティブに組み立てます。</translation>
    </message>
    <message>
        <source>Clip and cull</source>
        <translation>クリップとカリング</translation>
    </message>
    <message>
        <source>%1 culled</source>
        <translation>カリング %1</translation>
    </message>
    <message>
        <source>%1 clipped</source>
        <translation>クリップ %1</translation>
    </message>
    <message>
        <source>%1 of no size</source>
        <translation>大きさゼロ %1</translation>
    </message>
    <message>
        <source>%1 NaN</source>
        <translation>NaN %1</translation>
    </message>
    <message>
        <source>Primitives are dropped when they lie outside the clip volume, face the culled way or have no size.</source>
        <translation>クリップボリュームの外にあるプリミティブ、カリング対象の向きのもの、大きさのないものは除外されます。</translation>
    </message>
    <message>
        <source>Rasterizing</source>
        <translation>ラスタライズ</translation>
    </message>
    <message>
        <source>4 to a pixel</source>
        <translation>1 ピクセルに 4 個</translation>
    </message>
    <message>
        <source>Each primitive gives a fragment for every pixel that it covers.</source>
        <translation>各プリミティブは、覆うピクセルごとにフラグメントを生成します。</translation>
    </message>
    <message>
        <source>Fragment shader</source>
        <translation>フラグメントシェーダー</translation>
    </message>
    <message>
        <source>%1 discarded</source>
        <translation>破棄 %1</translation>
    </message>
    <message>
        <source>It gives each fragment a color, or discards it.</source>
        <translation>各フラグメントの色を決めるか、フラグメントを破棄します。</translation>
    </message>
    <message>
        <source>Tests and blend</source>
        <translation>テストとブレンド</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>不合格 %1</translation>
    </message>
    <message>
        <source>Fragments that pass the scissor, stencil and depth tests are blended with what is there.</source>
        <translation>シザー、ステンシル、深度の各テストに合格したフラグメントが、既存の値とブレンドされます。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>changed color</source>
        <translation>色が変化</translation>
    </message>
    <message>
        <source>The canvas or the target after this draw, and how many of its pixels the draw changed.</source>
        <translation>この描画の後のキャンバスまたはターゲットと、この描画で変化したピクセルの数です。</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>line</source>
        <translation>線</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Only the first %1 fragments are listed.</source>
        <translation>最初の %1 個のフラグメントだけを表示しています。</translation>
    </message>
    <message>
        <source>color to (%1)</source>
        <translation>色を (%1) に</translation>
    </message>
    <message>
        <source>depth to %1</source>
        <translation>深度を %1 に</translation>
    </message>
    <message>
        <source>stencil to %1</source>
        <translation>ステンシルを %1 に</translation>
    </message>
    <message>
        <source>Cleared nothing.</source>
        <translation>何もクリアしませんでした。</translation>
    </message>
    <message>
        <source>Cleared %1.</source>
        <translation>%1クリアしました。</translation>
    </message>
    <message>
        <source>Clear &apos;%1&apos;</source>
        <translation>クリア &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Point %1 of &apos;%2&apos;</source>
        <translation>&apos;%2&apos; の点 %1</translation>
    </message>
    <message>
        <source>Line %1 of &apos;%2&apos;</source>
        <translation>&apos;%2&apos; の線 %1</translation>
    </message>
    <message>
        <source>Triangle %1 of &apos;%2&apos;</source>
        <translation>&apos;%2&apos; の三角形 %1</translation>
    </message>
    <message>
        <source>%1, instance %2</source>
        <translation>%1、インスタンス %2</translation>
    </message>
    <message>
        <source>Culled: it faces away.</source>
        <translation>カリング: 裏向きです。</translation>
    </message>
    <message>
        <source>Culled: it faces the viewer.</source>
        <translation>カリング: 表向きです。</translation>
    </message>
    <message>
        <source>Scissored: outside the box (%1).</source>
        <translation>シザーで除外: 矩形 (%1) の外です。</translation>
    </message>
    <message>
        <source>Discarded by the fragment shader.</source>
        <translation>フラグメントシェーダーで破棄されました。</translation>
    </message>
    <message>
        <source>Failed the stencil test %2: the reference %1 against the stored %3.</source>
        <translation>ステンシルテスト %2 に不合格: 参照値 %1 に対し、格納値は %3 です。</translation>
    </message>
    <message>
        <source>Failed the depth test %2: %1 against the stored %3.</source>
        <translation>深度テスト %2 に不合格: 深度 %1 に対し、格納値は %3 です。</translation>
    </message>
    <message>
        <source>Written, with blending</source>
        <translation>ブレンドして書き込み済み</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>書き込み済み</translation>
    </message>
    <message>
        <source>%1 of %2 samples</source>
        <translation>%2 サンプル中 %1</translation>
    </message>
    <message>
        <source>color mask %1</source>
        <translation>カラーマスク %1</translation>
    </message>
    <message>
        <source>passed %2: depth %1 against the stored %3</source>
        <translation>%2 に合格: 深度 %1 に対し、格納値は %3</translation>
    </message>
    <message>
        <source>%1 (not followed past the first %2)</source>
        <translation>%1 (追跡は最初の %2 個まで)</translation>
    </message>
    <message>
        <source>Tracing needs OpenGL 4.3, which this graphics driver does not offer. Probes work without it.</source>
        <translation>トレースには OpenGL 4.3 が必要ですが、このグラフィックスドライバーは対応していません。プローブは使えます。</translation>
    </message>
    <message>
        <source>The trace was cut: a loop ran past the limit of loop turns.</source>
        <translation>ループが回数の上限を超えたため、トレースを打ち切りました。</translation>
    </message>
    <message>
        <source>The trace was cut after %1 values.</source>
        <translation>値が %1 個に達したため、トレースを打ち切りました。</translation>
    </message>
    <message>
        <source>The shader did not run there.</source>
        <translation>その位置ではシェーダーは実行されませんでした。</translation>
    </message>
    <message>
        <source>The program &apos;%1&apos; has errors.</source>
        <translation>プログラム &apos;%1&apos; にエラーがあります。</translation>
    </message>
    <message>
        <source>The draw &apos;%1&apos; has no vertex %2 in instance %3.</source>
        <translation>描画 &apos;%1&apos; のインスタンス %3 に頂点 %2 はありません。</translation>
    </message>
    <message>
        <source>No primitive covers the pixel (%1, %2).</source>
        <translation>ピクセル (%1, %2) を覆うプリミティブはありません。</translation>
    </message>
    <message>
        <source>%1 stored</source>
        <translation>%1 の格納値</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>リスタート</translation>
    </message>
    <message>
        <source>past the end</source>
        <translation>末尾を超過</translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation>NaN または無限大</translation>
    </message>
    <message>
        <source>clipped: %1</source>
        <translation>クリップ: %1</translation>
    </message>
    <message>
        <source>front</source>
        <translation>表</translation>
    </message>
    <message>
        <source>back</source>
        <translation>裏</translation>
    </message>
    <message>
        <source>degenerate</source>
        <translation>縮退</translation>
    </message>
    <message>
        <source>There is no variable here.</source>
        <translation>ここに変数はありません。</translation>
    </message>
    <message>
        <source>%1 has no value here while the shader runs: it is a constant, a macro or a type, or main() never gets to this code.</source>
        <translation>シェーダーの実行中、%1 はここでは値を持ちません。定数、マクロ、型のいずれかであるか、main() からこのコードに到達しません。</translation>
    </message>
    <message>
        <source>%1 holds no numbers.</source>
        <translation>%1 は数値を保持していません。</translation>
    </message>
    <message>
        <source>This shader is too large to trace: with each call expanded, it has more than %1 values to note, where a loop counts as %2. The driver could take minutes to compile that. Probes still work.</source>
        <translation>このシェーダーは大きすぎてトレースできません。すべての呼び出しを展開すると、記録する値が %1 個を超えます (ループは %2 個と数えます)。ドライバーでのコンパイルに数分かかるおそれがあります。プローブは使えます。</translation>
    </message>
    <message>
        <source>Let &apos;%1&apos; keep its last frame</source>
        <translation>&apos;%1&apos; で前のフレームを保持</translation>
    </message>
    <message>
        <source>Switch to WebGL 2</source>
        <translation>WebGL 2 に切り替え</translation>
    </message>
    <message>
        <source>Set the %1 of %2 to %3</source>
        <translation>%2 の %1 を %3 に設定</translation>
    </message>
    <message>
        <source>Set the draw&apos;s %1 to %2</source>
        <translation>描画の %1 を %2 に設定</translation>
    </message>
    <message>
        <source>Read the buffer &apos;%1&apos;</source>
        <translation>バッファー &apos;%1&apos; を読み取るように変更</translation>
    </message>
    <message>
        <source>Count in bytes: stride %1, offset %2</source>
        <translation>バイト単位で指定: ストライド %1、オフセット %2</translation>
    </message>
    <message>
        <source>Give %1 a float pointer</source>
        <translation>%1 を float ポインターに変更</translation>
    </message>
    <message>
        <source>Give %1 an integer pointer</source>
        <translation>%1 を整数ポインターに変更</translation>
    </message>
    <message>
        <source>Swap the stride and the offset of %1</source>
        <translation>%1 のストライドとオフセットを入れ替え</translation>
    </message>
    <message>
        <source>Set the divisor of %1 to %2</source>
        <translation>%1 の divisor を %2 に設定</translation>
    </message>
    <message>
        <source>Draw without indices</source>
        <translation>インデックスなしで描画</translation>
    </message>
    <message>
        <source>Set the block&apos;s offset to 0</source>
        <translation>ブロックのオフセットを 0 に設定</translation>
    </message>
    <message>
        <source>Filter &apos;%1&apos; with NEAREST</source>
        <translation>&apos;%1&apos; のフィルターを NEAREST に設定</translation>
    </message>
    <message>
        <source>Generate mipmaps for &apos;%1&apos;</source>
        <translation>&apos;%1&apos; のミップマップを生成</translation>
    </message>
    <message>
        <source>Clamp &apos;%1&apos;, and filter it without mipmaps</source>
        <translation>&apos;%1&apos; をクランプし、ミップマップなしのフィルターに変更</translation>
    </message>
    <message>
        <source>Turn the comparison off</source>
        <translation>比較をオフ</translation>
    </message>
    <message>
        <source>Compare with LEQUAL</source>
        <translation>LEQUAL で比較</translation>
    </message>
    <message>
        <source>Set %1 to unit %2</source>
        <translation>%1 をユニット %2 に設定</translation>
    </message>
    <message>
        <source>Bind &apos;%1&apos; to unit %2</source>
        <translation>&apos;%1&apos; をユニット %2 にバインド</translation>
    </message>
    <message>
        <source>Without a comparison, a depth texture needs the filter NEAREST.</source>
        <translation>比較を使わない深度テクスチャには、NEAREST フィルターが必要です。</translation>
    </message>
    <message>
        <source>In WebGL 1, a size that is no power of two (%1 × %2) needs CLAMP_TO_EDGE and a filter without mipmaps.</source>
        <translation>WebGL 1 では、2 のべき乗でないサイズ (%1 × %2) には CLAMP_TO_EDGE とミップマップなしのフィルターが必要です。</translation>
    </message>
    <message>
        <source>Its minFilter is %1, but it has no mipmaps.</source>
        <translation>minFilter が %1 ですが、ミップマップがありません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is GLSL ES 3.00, which needs a WebGL 2 canvas.</source>
        <translation>&apos;%1&apos; は GLSL ES 3.00 なので、WebGL 2 のキャンバスが必要です。</translation>
    </message>
    <message>
        <source>Count times instances is past the limit of %1 vertices.</source>
        <translation>count とインスタンス数の積が、上限の %1 頂点を超えています。</translation>
    </message>
    <message>
        <source>The viewport or the scissor box has a negative size.</source>
        <translation>ビューポートまたはシザー矩形のサイズが負です。</translation>
    </message>
    <message>
        <source>The depth range starts past its end.</source>
        <translation>深度範囲の始点が終点を超えています。</translation>
    </message>
    <message>
        <source>WebGL cannot blend with a constant color and a constant alpha together.</source>
        <translation>WebGL では、定数カラーと定数アルファを同時に使ったブレンドはできません。</translation>
    </message>
    <message>
        <source>The target &apos;%1&apos; has &apos;%2&apos; at location %3, but the fragment shader of &apos;%4&apos; writes no floats there.</source>
        <translation>ターゲット &apos;%1&apos; のロケーション %3 には &apos;%2&apos; がありますが、&apos;%4&apos; のフラグメントシェーダーはそこに float を書き込みません。</translation>
    </message>
    <message>
        <source>The fragment shader of &apos;%1&apos; writes no color, so nothing is drawn.</source>
        <translation>&apos;%1&apos; のフラグメントシェーダーが色を書き込まないため、何も描画されません。</translation>
    </message>
    <message>
        <source>The fragment shader of &apos;%1&apos; writes integers, but the canvas takes floats.</source>
        <translation>&apos;%1&apos; のフラグメントシェーダーは整数を書き込みますが、キャンバスが受け取るのは float です。</translation>
    </message>
    <message>
        <source>There is no vertex array &apos;%1&apos;.</source>
        <translation>頂点配列 &apos;%1&apos; はありません。</translation>
    </message>
    <message>
        <source>%1 is enabled, but has no buffer.</source>
        <translation>%1 は有効ですが、バッファーがありません。</translation>
    </message>
    <message>
        <source>%1 reads the buffer &apos;%2&apos;, which does not exist.</source>
        <translation>%1 は、存在しないバッファー &apos;%2&apos; を読み取っています。</translation>
    </message>
    <message>
        <source>The stride of %1 is %2; WebGL allows at most %3.</source>
        <translation>%1 のストライドは %2 ですが、WebGL の上限は %3 です。</translation>
    </message>
    <message>
        <source>The stride of %1 is %2 bytes. It must be a multiple of %3, the size of %4.</source>
        <translation>%1 のストライドは %2 バイトです。%4 のサイズである %3 の倍数にする必要があります。</translation>
    </message>
    <message>
        <source>The offset of %1 is %2 bytes. It must be a multiple of %3, the size of %4.</source>
        <translation>%1 のオフセットは %2 バイトです。%4 のサイズである %3 の倍数にする必要があります。</translation>
    </message>
    <message>
        <source>%1 is %2, which needs size 4.</source>
        <translation>%1 は %2 なので、size を 4 にする必要があります。</translation>
    </message>
    <message>
        <source>%1 has an integer pointer, which cannot read %2.</source>
        <translation>%1 は整数ポインターなので、%2 を読み取れません。</translation>
    </message>
    <message>
        <source>%1 is %2 in the shader, but has an integer pointer to %3.</source>
        <translation>%1 はシェーダーでは %2 ですが、%3 への整数ポインターが設定されています。</translation>
    </message>
    <message>
        <source>%1 is %2 in the shader, but its pointer turns %3 into floats. Make it an integer pointer.</source>
        <translation>%1 はシェーダーでは %2 ですが、ポインターが %3 を float に変換しています。整数ポインターにしてください。</translation>
    </message>
    <message>
        <source>First plus count is too large for WebGL.</source>
        <translation>first と count の和が大きすぎて、WebGL では扱えません。</translation>
    </message>
    <message>
        <source>The draw uses indices, but the vertex array &apos;%1&apos; has no index buffer.</source>
        <translation>描画はインデックスを使いますが、頂点配列 &apos;%1&apos; にインデックスバッファーがありません。</translation>
    </message>
    <message>
        <source>The offset %1 counts bytes, and must be a multiple of %2, the size of %3.</source>
        <translation>オフセット %1 はバイト単位で、%3 のサイズである %2 の倍数にする必要があります。</translation>
    </message>
    <message>
        <source>%1 indices of type %2 from offset %3 need %4 bytes, but &apos;%5&apos; holds %6.</source>
        <translation>オフセット %3 から %2 型のインデックスを %1 個読むには %4 バイト必要ですが、&apos;%5&apos; は %6 バイトしかありません。</translation>
    </message>
    <message>
        <source>%1 reads bytes %2 to %3 for instance %4, but &apos;%5&apos; holds %6.</source>
        <translation>%1 はインスタンス %4 でバイト %2 から %3 を読み取りますが、&apos;%5&apos; は %6 バイトしかありません。</translation>
    </message>
    <message>
        <source>%1 reads bytes %2 to %3 for vertex %4, but &apos;%5&apos; holds %6.</source>
        <translation>%1 は頂点 %4 でバイト %2 から %3 を読み取りますが、&apos;%5&apos; は %6 バイトしかありません。</translation>
    </message>
    <message>
        <source>The uniform block &apos;%1&apos; has no buffer.</source>
        <translation>ユニフォームブロック &apos;%1&apos; にバッファーがありません。</translation>
    </message>
    <message>
        <source>The offset of the uniform block &apos;%1&apos; must be a multiple of %2.</source>
        <translation>ユニフォームブロック &apos;%1&apos; のオフセットは %2 の倍数にする必要があります。</translation>
    </message>
    <message>
        <source>The uniform block &apos;%1&apos; needs %2 bytes from offset %3, but &apos;%4&apos; holds %5. Under std140 its members start at: %6.</source>
        <translation>ユニフォームブロック &apos;%1&apos; にはオフセット %3 から %2 バイト必要ですが、&apos;%4&apos; は %5 バイトしかありません。std140 での各メンバーの開始位置: %6。</translation>
    </message>
    <message>
        <source>%1 names unit %2, but the units are 0 to %3.</source>
        <translation>%1 はユニット %2 を指定していますが、ユニットは 0 から %3 までです。</translation>
    </message>
    <message>
        <source>%1 is a %2, which WebGL does not have.</source>
        <translation>%1 は %2 ですが、この型は WebGL にはありません。</translation>
    </message>
    <message>
        <source>%1 (%2) and %3 (%4) both read unit %5.</source>
        <translation>%1 (%2) と %3 (%4) が、どちらもユニット %5 を読み取っています。</translation>
    </message>
    <message>
        <source>No %1 texture is bound to unit %2.</source>
        <translation>ユニット %2 に %1 テクスチャがバインドされていません。</translation>
    </message>
    <message>
        <source>There is no texture &apos;%1&apos;.</source>
        <translation>テクスチャ &apos;%1&apos; はありません。</translation>
    </message>
    <message>
        <source>%1 is a %2, but unit %3 has only &apos;%4&apos;, which is a %5.</source>
        <translation>%1 は %2 ですが、ユニット %3 には %5 の &apos;%4&apos; しかありません。</translation>
    </message>
    <message>
        <source>%1 is a %2, which needs a comparison, and &apos;%3&apos; has none.</source>
        <translation>%1 は %2 なので比較が必要ですが、&apos;%3&apos; には比較が設定されていません。</translation>
    </message>
    <message>
        <source>%1 is a %2, but &apos;%3&apos; has a comparison, which needs a shadow sampler.</source>
        <translation>%1 は %2 ですが、&apos;%3&apos; には比較が設定されているため、シャドウサンプラーが必要です。</translation>
    </message>
    <message>
        <source>%1 reads &apos;%2&apos;, which the draw also draws to through the target &apos;%3&apos;.</source>
        <translation>%1 は &apos;%2&apos; を読み取りますが、この描画はターゲット &apos;%3&apos; を通じて同じテクスチャに書き込んでいます。</translation>
    </message>
    <message>
        <source>The texture &apos;%1&apos; is incomplete. %2</source>
        <translation>テクスチャ &apos;%1&apos; は不完全です。%2</translation>
    </message>
    <message>
        <source>%1 samples black. %2</source>
        <translation>%1 のサンプリング結果は黒になります。%2</translation>
    </message>
    <message>
        <source>%1 is never used, so the compiler removes it and getAttribLocation gives -1.</source>
        <translation>%1 は使われていないため、コンパイラーに削除され、getAttribLocation は -1 を返します。</translation>
    </message>
    <message>
        <source>%1 is never used, so the compiler removes it and getUniformLocation gives null.</source>
        <translation>%1 は使われていないため、コンパイラーに削除され、getUniformLocation は null を返します。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is sound (%2), which is not played. It reads as silence.</source>
        <translation>&apos;%1&apos; は音声 (%2) のため再生されません。無音として読み取られます。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no image%2, so a generated one stands in.</source>
        <translation>&apos;%1&apos; には画像がないため%2、生成した画像で代用します。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a video or a camera (%2), which is not played. A generated still stands in.</source>
        <translation>&apos;%1&apos; は動画またはカメラ (%2) のため再生されません。生成した静止画で代用します。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not on disk (%2), so a generated one of the same kind and size stands in.</source>
        <translation>&apos;%1&apos; がディスク上にないため (%2)、同じ種類とサイズのものを生成して代用します。</translation>
    </message>
    <message>
        <source>The sound pass is kept, but not played.</source>
        <translation>Sound パスは保持されますが、再生されません。</translation>
    </message>
    <message>
        <source>The draw makes POINTS, but the vertex shader of &apos;%1&apos; does not set gl_PointSize. Here they are one pixel; a browser may show none.</source>
        <translation>この描画は POINTS ですが、&apos;%1&apos; の頂点シェーダーが gl_PointSize を設定していません。ここでは 1 ピクセルで表示されますが、ブラウザーでは何も表示されないことがあります。</translation>
    </message>
    <message>
        <source>The buffers hold %1 vertices, but an index of type %2 can name only the first %3. Larger numbers wrap around.</source>
        <translation>バッファーには頂点が %1 個ありますが、%2 型のインデックスで指定できるのは最初の %3 個だけです。それより大きい番号は先頭に戻ります。</translation>
    </message>
    <message>
        <source>The draw is hidden.</source>
        <translation>この描画は非表示です。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a sound program, which is not run.</source>
        <translation>&apos;%1&apos; は音声のプログラムのため、実行されません。</translation>
    </message>
    <message>
        <source>The draw has no program%1. In a page, call linkProgram and then useProgram.</source>
        <translation>この描画にはプログラムがありません%1。ページでは、linkProgram を呼び出してから useProgram を呼び出してください。</translation>
    </message>
    <message>
        <source>There is no program &apos;%1&apos;.</source>
        <translation>プログラム &apos;%1&apos; はありません。</translation>
    </message>
    <message>
        <source>Write %1 for %2</source>
        <translation>%2 を %1 に書き換え</translation>
    </message>
    <message>
        <source>Replace the look-alike characters</source>
        <translation>見た目の似た文字を置換</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot;</source>
        <translation>&quot;%1&quot; を追加</translation>
    </message>
    <message>
        <source>Move #version to the first line</source>
        <translation>#version を 1 行目に移動</translation>
    </message>
    <message>
        <source>Set gl_PointSize to 8</source>
        <translation>gl_PointSize を 8 に設定</translation>
    </message>
    <message>
        <source>One of its colors has no texture.</source>
        <translation>テクスチャのないカラーアタッチメントがあります。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be made. %2</source>
        <translation>&apos;%1&apos; を作成できません。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds the keyboard or the last frame, and cannot be drawn to.</source>
        <translation>&apos;%1&apos; はキーボードまたは前のフレームを保持しているため、描画先にできません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, but depth needs a DEPTH format.</source>
        <translation>&apos;%1&apos; は %2 ですが、深度には DEPTH 形式が必要です。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, which colors cannot be drawn to.</source>
        <translation>&apos;%1&apos; は %2 なので、色を描画できません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a cube map, which is square and cannot follow the canvas.</source>
        <translation>&apos;%1&apos; はキューブマップで正方形のため、キャンバスのサイズに合わせられません。</translation>
    </message>
    <message>
        <source>as large as the canvas</source>
        <translation>キャンバスと同じサイズ</translation>
    </message>
    <message>
        <source>The target &apos;%1&apos; is incomplete. %2</source>
        <translation>ターゲット &apos;%1&apos; は不完全です。%2</translation>
    </message>
    <message>
        <source>It has no textures.</source>
        <translation>テクスチャがありません。</translation>
    </message>
    <message>
        <source>It can have at most %1 colors.</source>
        <translation>カラーアタッチメントは %1 個までです。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is attached twice.</source>
        <translation>&apos;%1&apos; が 2 回アタッチされています。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, but &apos;%3&apos; is %4.</source>
        <translation>&apos;%1&apos; は %2 ですが、&apos;%3&apos; は %4 です。</translation>
    </message>
    <message>
        <source>There is no target &apos;%1&apos;.</source>
        <translation>ターゲット &apos;%1&apos; はありません。</translation>
    </message>
    <message>
        <source>There is no layer %1. Layers count from 0, and the target &apos;%2&apos; has %3.</source>
        <translation>レイヤー %1 はありません。番号は 0 から始まり、ターゲット &apos;%2&apos; のレイヤーは %3 個です。</translation>
    </message>
    <message>
        <source>At %1 × %2 it is past the limit of %3 a side or %4 MiB.</source>
        <translation>%1 × %2 では、上限 (1 辺 %3、または %4 MiB) を超えます。</translation>
    </message>
    <message>
        <source>Not all six faces have an image of one size.</source>
        <translation>6 つの面に同じサイズの画像がそろっていません。</translation>
    </message>
    <message>
        <source>It has been given no image.</source>
        <translation>画像が設定されていません。</translation>
    </message>
    <message>
        <source>A cube map needs six square faces.</source>
        <translation>キューブマップには正方形の面が 6 つ必要です。</translation>
    </message>
    <message>
        <source>A 2D texture has one image.</source>
        <translation>2D テクスチャの画像は 1 枚です。</translation>
    </message>
    <message>
        <source>Its image cannot be decoded: %1.</source>
        <translation>画像をデコードできません: %1。</translation>
    </message>
    <message>
        <source>Its images differ in size.</source>
        <translation>画像のサイズがそろっていません。</translation>
    </message>
    <message>
        <source>Its data must be UNSIGNED_BYTE, HALF_FLOAT or FLOAT.</source>
        <translation>データは UNSIGNED_BYTE、HALF_FLOAT、FLOAT のいずれかである必要があります。</translation>
    </message>
    <message>
        <source>A depth texture is only filled by drawing to it, and cannot be 3D.</source>
        <translation>深度テクスチャには描画でしか書き込めず、3D にもできません。</translation>
    </message>
    <message>
        <source>The keyboard and the last frame are 2D textures.</source>
        <translation>キーボードと前のフレームは 2D テクスチャです。</translation>
    </message>
    <message>
        <source>Its size and format need %1 bytes, but its data holds %2.</source>
        <translation>このサイズと形式には %1 バイト必要ですが、データは %2 バイトです。</translation>
    </message>
    <message>
        <source>%1 does not fit %2, which holds whole numbers from %3 to %4.</source>
        <translation>%1 は、%3 から %4 の整数を保持する %2 には収まりません。</translation>
    </message>
    <message>
        <source>%1 is too large for %2.</source>
        <translation>%1 は %2 には大きすぎます。</translation>
    </message>
    <message>
        <source>The file and the line where a captured page made this call.</source>
        <translation>キャプチャしたページがこの呼び出しを行ったファイルと行です。</translation>
    </message>
    <message>
        <source>Whose rules apply: WebGL 1&apos;s or 2&apos;s.</source>
        <translation>WebGL 1 と 2 のどちらの規則を適用するかを決めます。</translation>
    </message>
    <message>
        <source>Keep four samples for each pixel, which smooths edges.</source>
        <translation>ピクセルごとに 4 つのサンプルを保持して、輪郭を滑らかにします。</translation>
    </message>
    <message>
        <source>Store alpha, through which a page would show.</source>
        <translation>アルファを格納します。ページの背景が透けて見えるようになります。</translation>
    </message>
    <message>
        <source>A page takes the colors as already multiplied by their alpha.</source>
        <translation>ページは、色にアルファが乗算済みであるとみなします。</translation>
    </message>
    <message>
        <source>Have a depth buffer. Without one, the depth test always passes.</source>
        <translation>深度バッファーを持たせます。ない場合、深度テストは常に合格します。</translation>
    </message>
    <message>
        <source>Have a stencil buffer. Without one, the stencil test always passes.</source>
        <translation>ステンシルバッファーを持たせます。ない場合、ステンシルテストは常に合格します。</translation>
    </message>
    <message>
        <source>The typed array that the bytes were written as. Attributes may read them as another type.</source>
        <translation>バイト列の書き込みに使われた型付き配列です。属性は別の型として読み取ることもできます。</translation>
    </message>
    <message>
        <source>The vertex shader&apos;s input that this feeds.</source>
        <translation>データの供給先となる頂点シェーダーの入力です。</translation>
    </message>
    <message>
        <source>A matrix input takes one attribute for each column.</source>
        <translation>行列の入力は、列ごとに属性を 1 つ使います。</translation>
    </message>
    <message>
        <source>enableVertexAttribArray: read from the buffer. When off, every vertex gets the constant.</source>
        <translation>enableVertexAttribArray: バッファーから読み取ります。オフの場合、すべての頂点が定数を受け取ります。</translation>
    </message>
    <message>
        <source>The buffer that was bound to ARRAY_BUFFER when the pointer was set.</source>
        <translation>ポインターを設定した時点で ARRAY_BUFFER にバインドされていたバッファーです。</translation>
    </message>
    <message>
        <source>How many numbers each vertex reads. Missing ones are filled from (0, 0, 0, 1).</source>
        <translation>各頂点が読み取る数値の個数です。足りない分は (0, 0, 0, 1) で補われます。</translation>
    </message>
    <message>
        <source>How each number is stored in the buffer.</source>
        <translation>バッファー内での各数値の格納形式です。</translation>
    </message>
    <message>
        <source>Scale whole numbers to 0 to 1, or to -1 to 1 if they are signed.</source>
        <translation>整数を 0 から 1 の範囲に、符号付きなら -1 から 1 の範囲に変換します。</translation>
    </message>
    <message>
        <source>vertexAttribIPointer: keep whole numbers whole, for an int or uint input.</source>
        <translation>vertexAttribIPointer: int や uint の入力用に、整数を整数のまま渡します。</translation>
    </message>
    <message>
        <source>Bytes from one vertex to the next. 0 means that they follow each other with no gap.</source>
        <translation>ある頂点から次の頂点までのバイト数です。0 は隙間なく並んでいることを表します。</translation>
    </message>
    <message>
        <source>Bytes from the start of the buffer to the first vertex.</source>
        <translation>バッファーの先頭から最初の頂点までのバイト数です。</translation>
    </message>
    <message>
        <source>vertexAttribDivisor: move on once for this many instances. 0 moves on for each vertex.</source>
        <translation>vertexAttribDivisor: この数のインスタンスごとに 1 つ進みます。0 なら頂点ごとに進みます。</translation>
    </message>
    <message>
        <source>vertexAttrib4f: what the input reads while it is not enabled.</source>
        <translation>vertexAttrib4f: 有効でない間に入力が読み取る値です。</translation>
    </message>
    <message>
        <source>How each input of a vertex shader reads a buffer.</source>
        <translation>頂点シェーダーの各入力がバッファーをどう読み取るかを決めます。</translation>
    </message>
    <message>
        <source>The ELEMENT_ARRAY_BUFFER, which drawElements reads.</source>
        <translation>drawElements が読み取る ELEMENT_ARRAY_BUFFER です。</translation>
    </message>
    <message>
        <source>webgl has a vertex and a fragment shader. fragment has only the second, and covers the canvas. So does shadertoy, whose code is a mainImage(). sound is kept, and not run.</source>
        <translation>webgl は頂点シェーダーとフラグメントシェーダーを持ちます。fragment は後者だけを持ち、キャンバス全体を覆います。shadertoy も同様で、コードは mainImage() です。sound は保持されますが、実行されません。</translation>
    </message>
    <message>
        <source>TEXTURE_MIN_FILTER: how texels are mixed when the texture looks smaller than it is.</source>
        <translation>TEXTURE_MIN_FILTER: テクスチャが縮小表示されるときのテクセルの混ぜ方です。</translation>
    </message>
    <message>
        <source>TEXTURE_MAG_FILTER: how texels are mixed when the texture looks larger than it is.</source>
        <translation>TEXTURE_MAG_FILTER: テクスチャが拡大表示されるときのテクセルの混ぜ方です。</translation>
    </message>
    <message>
        <source>TEXTURE_WRAP_S: what lies left and right of the texture.</source>
        <translation>TEXTURE_WRAP_S: テクスチャの左右の外側の扱いです。</translation>
    </message>
    <message>
        <source>TEXTURE_WRAP_T: what lies above and below the texture.</source>
        <translation>TEXTURE_WRAP_T: テクスチャの上下の外側の扱いです。</translation>
    </message>
    <message>
        <source>TEXTURE_WRAP_R: what lies in front of and behind a 3D texture.</source>
        <translation>TEXTURE_WRAP_R: 3D テクスチャの前後の外側の扱いです。</translation>
    </message>
    <message>
        <source>TEXTURE_COMPARE_FUNC: how a shadow sampler compares its reference with the stored depth.</source>
        <translation>TEXTURE_COMPARE_FUNC: シャドウサンプラーが参照値と格納済みの深度を比較する方法です。</translation>
    </message>
    <message>
        <source>The target that it binds to, which decides the type of sampler that reads it.</source>
        <translation>バインド先のターゲットです。読み取りに使うサンプラーの型がこれで決まります。</translation>
    </message>
    <message>
        <source>The channels that are stored, and their precision.</source>
        <translation>格納するチャンネルとその精度です。</translation>
    </message>
    <message>
        <source>UNPACK_FLIP_Y_WEBGL: put an image&apos;s bottom row at t = 0.</source>
        <translation>UNPACK_FLIP_Y_WEBGL: 画像の一番下の行を t = 0 に置きます。</translation>
    </message>
    <message>
        <source>UNPACK_PREMULTIPLY_ALPHA_WEBGL: multiply colors by their alpha on upload.</source>
        <translation>UNPACK_PREMULTIPLY_ALPHA_WEBGL: アップロード時に色にアルファを乗算します。</translation>
    </message>
    <message>
        <source>texParameteri: how the texture is read.</source>
        <translation>texParameteri: テクスチャの読み取り方です。</translation>
    </message>
    <message>
        <source>Its own images or data, the keys, the canvas&apos;s last frame, or what stands in for a missing medium.</source>
        <translation>固有の画像やデータ、キーの状態、キャンバスの前のフレーム、見つからないメディアの代用品のいずれかです。</translation>
    </message>
    <message>
        <source>Texels in a row. Images bring their own size, and a target may give it the canvas&apos;s.</source>
        <translation>1 行のテクセル数です。画像の場合はそのサイズになり、ターゲットによってキャンバスのサイズになることもあります。</translation>
    </message>
    <message>
        <source>Rows of texels.</source>
        <translation>テクセルの行数です。</translation>
    </message>
    <message>
        <source>Layers of a 3D or array texture.</source>
        <translation>3D テクスチャまたは配列テクスチャのレイヤー数です。</translation>
    </message>
    <message>
        <source>How each number of typed-in data is stored.</source>
        <translation>直接入力したデータの各数値の格納形式です。</translation>
    </message>
    <message>
        <source>COLOR_ATTACHMENT0 and on: the texture that takes each output of the fragment shader.</source>
        <translation>COLOR_ATTACHMENT0 以降: フラグメントシェーダーの各出力を受け取るテクスチャです。</translation>
    </message>
    <message>
        <source>A texture of a DEPTH format. Without one, the depth test always passes.</source>
        <translation>DEPTH 形式のテクスチャです。ない場合、深度テストは常に合格します。</translation>
    </message>
    <message>
        <source>Its textures take the size of the canvas.</source>
        <translation>テクスチャをキャンバスと同じサイズにします。</translation>
    </message>
    <message>
        <source>Its textures last from frame to frame, and a draw to them may read what they held before.</source>
        <translation>テクスチャの内容がフレームをまたいで残り、そこへの描画で以前の内容を読み取れます。</translation>
    </message>
    <message>
        <source>CULL_FACE: skip the triangles that face one way.</source>
        <translation>CULL_FACE: 一方を向いた三角形を省きます。</translation>
    </message>
    <message>
        <source>cullFace: which triangles are skipped.</source>
        <translation>cullFace: どの三角形を省くかを決めます。</translation>
    </message>
    <message>
        <source>frontFace: the order of the corners, on screen, of a triangle that faces the viewer.</source>
        <translation>frontFace: 手前を向いた三角形の、画面上での頂点の並び順です。</translation>
    </message>
    <message>
        <source>DEPTH_TEST: keep a fragment only if its depth passes the comparison.</source>
        <translation>DEPTH_TEST: 深度が比較に合格したフラグメントだけを残します。</translation>
    </message>
    <message>
        <source>depthFunc: how the new depth must compare with the stored one.</source>
        <translation>depthFunc: 新しい深度が格納済みの深度に対して満たすべき条件です。</translation>
    </message>
    <message>
        <source>depthMask: store the depth of fragments that pass.</source>
        <translation>depthMask: 合格したフラグメントの深度を格納します。</translation>
    </message>
    <message>
        <source>depthRange: the depths that the near and the far plane get.</source>
        <translation>depthRange: ニア平面とファー平面に割り当てる深度です。</translation>
    </message>
    <message>
        <source>polygonOffset: a factor of the slope, and units, added to a triangle&apos;s depth.</source>
        <translation>polygonOffset: 三角形の深度に加える、傾きの係数と単位数です。</translation>
    </message>
    <message>
        <source>stencilFunc: how the reference must compare with the stored value.</source>
        <translation>stencilFunc: 参照値が格納値に対して満たすべき条件です。</translation>
    </message>
    <message>
        <source>stencilOp: what happens to the stored value when the stencil test fails.</source>
        <translation>stencilOp: ステンシルテストに不合格のときの、格納値への操作です。</translation>
    </message>
    <message>
        <source>stencilOp: what happens when the stencil test passes and the depth test fails.</source>
        <translation>stencilOp: ステンシルテストに合格し、深度テストに不合格のときの操作です。</translation>
    </message>
    <message>
        <source>stencilOp: what happens when both tests pass.</source>
        <translation>stencilOp: 両方のテストに合格したときの操作です。</translation>
    </message>
    <message>
        <source>STENCIL_TEST: needs a canvas with a stencil buffer.</source>
        <translation>STENCIL_TEST: ステンシルバッファーのあるキャンバスが必要です。</translation>
    </message>
    <message>
        <source>stencilFunc: the reference value.</source>
        <translation>stencilFunc: 参照値です。</translation>
    </message>
    <message>
        <source>stencilFunc: the bits that are compared.</source>
        <translation>stencilFunc: 比較するビットです。</translation>
    </message>
    <message>
        <source>stencilMask: the bits that may change.</source>
        <translation>stencilMask: 変更できるビットです。</translation>
    </message>
    <message>
        <source>For triangles that face the viewer, and for points and lines.</source>
        <translation>表向きの三角形と、点や線に適用されます。</translation>
    </message>
    <message>
        <source>Other rules for triangles that face away.</source>
        <translation>裏向きの三角形には別の規則を使います。</translation>
    </message>
    <message>
        <source>blendEquation: how the two weighted values are combined.</source>
        <translation>blendEquation: 重み付けした 2 つの値の組み合わせ方です。</translation>
    </message>
    <message>
        <source>blendFunc: the weight of the fragment&apos;s value.</source>
        <translation>blendFunc: フラグメントの値の重みです。</translation>
    </message>
    <message>
        <source>blendFunc: the weight of the value that is already there.</source>
        <translation>blendFunc: 既存の値の重みです。</translation>
    </message>
    <message>
        <source>BLEND: mix the fragment with what is there, in place of replacing it.</source>
        <translation>BLEND: 既存の値を置き換える代わりに、フラグメントと混ぜ合わせます。</translation>
    </message>
    <message>
        <source>For red, green and blue.</source>
        <translation>赤、緑、青に適用されます。</translation>
    </message>
    <message>
        <source>blendFuncSeparate: other rules for alpha.</source>
        <translation>blendFuncSeparate: アルファには別の規則を使います。</translation>
    </message>
    <message>
        <source>blendColor: what the CONSTANT factors stand for.</source>
        <translation>blendColor: 係数 CONSTANT が表す値です。</translation>
    </message>
    <message>
        <source>SAMPLE_ALPHA_TO_COVERAGE: on an antialiased canvas, alpha decides how much of a pixel is covered.</source>
        <translation>SAMPLE_ALPHA_TO_COVERAGE: アンチエイリアスが有効なキャンバスで、ピクセルを覆う割合をアルファで決めます。</translation>
    </message>
    <message>
        <source>activeTexture: the number that a sampler uniform must hold to read this texture.</source>
        <translation>activeTexture: このテクスチャを読み取るために、サンプラーのユニフォームに設定する番号です。</translation>
    </message>
    <message>
        <source>bindSampler: a sampler object, whose settings take the place of the texture&apos;s own.</source>
        <translation>bindSampler: サンプラーオブジェクトです。テクスチャ自身の設定の代わりに、この設定が使われます。</translation>
    </message>
    <message>
        <source>The uniform block, as the shader names it.</source>
        <translation>シェーダー内でのユニフォームブロックの名前です。</translation>
    </message>
    <message>
        <source>bindBufferRange: the buffer that holds its members, laid out as std140.</source>
        <translation>bindBufferRange: メンバーを std140 のレイアウトで保持するバッファーです。</translation>
    </message>
    <message>
        <source>bindFramebuffer: the textures that are drawn to. With none, it is the canvas.</source>
        <translation>bindFramebuffer: 描画先のテクスチャです。指定しない場合はキャンバスになります。</translation>
    </message>
    <message>
        <source>The layer of the target&apos;s textures, or a cube map&apos;s face: 0 to 5 for +X, -X, +Y, -Y, +Z, -Z.</source>
        <translation>ターゲットのテクスチャのレイヤー、またはキューブマップの面です。面は 0 から 5 が +X、-X、+Y、-Y、+Z、-Z に対応します。</translation>
    </message>
    <message>
        <source>Skip this step.</source>
        <translation>このステップをスキップします。</translation>
    </message>
    <message>
        <source>clearColor: fill the color buffer with this.</source>
        <translation>clearColor: カラーバッファーをこの値で埋めます。</translation>
    </message>
    <message>
        <source>clearDepth: fill the depth buffer with this; 1 is the farthest.</source>
        <translation>clearDepth: 深度バッファーをこの値で埋めます。1 が最も奥です。</translation>
    </message>
    <message>
        <source>clearStencil: fill the stencil buffer with this.</source>
        <translation>clearStencil: ステンシルバッファーをこの値で埋めます。</translation>
    </message>
    <message>
        <source>scissor: clear only this box: x and y from the bottom left, width, height.</source>
        <translation>scissor: この矩形だけをクリアします。左下からの x と y、幅、高さで指定します。</translation>
    </message>
    <message>
        <source>colorMask: which of red, green, blue and alpha are written.</source>
        <translation>colorMask: 赤、緑、青、アルファのどれを書き込むかを決めます。</translation>
    </message>
    <message>
        <source>How vertices are joined into points, lines or triangles.</source>
        <translation>頂点を点、線、三角形に組み立てる方法です。</translation>
    </message>
    <message>
        <source>drawArrays: the first vertex.</source>
        <translation>drawArrays: 最初の頂点です。</translation>
    </message>
    <message>
        <source>How many vertices or indices are drawn; not floats, and not triangles.</source>
        <translation>描画する頂点またはインデックスの個数です。float や三角形の個数ではありません。</translation>
    </message>
    <message>
        <source>With a type, this is drawElements and reads the index buffer. With none, it is drawArrays.</source>
        <translation>型を指定すると drawElements になり、インデックスバッファーを読み取ります。指定しないと drawArrays になります。</translation>
    </message>
    <message>
        <source>drawElements: bytes from the start of the index buffer.</source>
        <translation>drawElements: インデックスバッファーの先頭からのバイト数です。</translation>
    </message>
    <message>
        <source>How many times the vertices are drawn, each time with the next gl_InstanceID.</source>
        <translation>頂点を描画する回数です。1 回ごとに gl_InstanceID が 1 つ進みます。</translation>
    </message>
    <message>
        <source>Feed inputs that have no value by their name, such as u_time or aNormal.</source>
        <translation>値のない入力に、u_time や aNormal などの名前に応じたデータを供給します。</translation>
    </message>
    <message>
        <source>The textures on the texture units.</source>
        <translation>テクスチャユニットに割り当てるテクスチャです。</translation>
    </message>
    <message>
        <source>The buffers behind the uniform blocks.</source>
        <translation>ユニフォームブロックが読み取るバッファーです。</translation>
    </message>
    <message>
        <source>viewport: the box that clip space maps to: x and y from the bottom left, width, height.</source>
        <translation>viewport: クリップ空間を対応させる矩形です。左下からの x と y、幅、高さで指定します。</translation>
    </message>
    <message>
        <source>scissor: draw only in this box: x and y from the bottom left, width, height.</source>
        <translation>scissor: この矩形の中だけに描画します。左下からの x と y、幅、高さで指定します。</translation>
    </message>
    <message>
        <source>Skipping triangles by the way they face.</source>
        <translation>向きに応じて三角形を省きます。</translation>
    </message>
    <message>
        <source>Hiding fragments behind others.</source>
        <translation>ほかのものより奥にあるフラグメントを隠します。</translation>
    </message>
    <message>
        <source>Masking fragments by marks that earlier steps left.</source>
        <translation>先のステップが残した印でフラグメントをマスクします。</translation>
    </message>
    <message>
        <source>Mixing fragments with what is already drawn.</source>
        <translation>フラグメントを描画済みの内容と混ぜ合わせます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of %2.</source>
        <translation>&quot;%1&quot; は %2 のいずれでもありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>&quot;%1&quot; は数値ではありません。</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 は %2 から %3 の整数ではありません。</translation>
    </message>
    <message>
        <source>This takes %1 values, not %2.</source>
        <translation>値は %2 個ではなく %1 個必要です。</translation>
    </message>
    <message>
        <source>There is no field %1.</source>
        <translation>フィールド %1 はありません。</translation>
    </message>
    <message>
        <source>The session has changed since this fix was worked out.</source>
        <translation>この修正方法を求めた後に、セッションが変更されています。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 を読み取れません: %2。</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ファイルが存在しません</translation>
    </message>
    <message>
        <source>it is a folder or a device, not a file</source>
        <translation>ファイルではなく、フォルダーまたはデバイスです</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>上限の %1 MiB を超えています</translation>
    </message>
    <message>
        <source>It is not in UTF-8 or UTF-16, and saving would destroy the characters shown as &quot;%1&quot;, from line %2 on. Retype or delete them, or save under another name.</source>
        <translation>UTF-8 でも UTF-16 でもないため、保存すると %2 行目以降で &quot;%1&quot; と表示されている文字が失われます。入力し直すか削除するか、別の名前で保存してください。</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>%1 の位置: %2</translation>
    </message>
    <message>
        <source>expected %1.</source>
        <translation>%1が必要です。</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>キー &quot;%1&quot; は不明です。ここで使えるキー: %2。</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>{ } で囲んだオブジェクト</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false の値</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3.</source>
        <translation>%1 は %2 から %3 の範囲外です。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>expected one of %1.</source>
        <translation>%1 のいずれかが必要です。</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ] で囲んだリスト</translation>
    </message>
    <message>
        <source>there are %1, and the limit is %2.</source>
        <translation>%1 個ありますが、上限は %2 個です。</translation>
    </message>
    <message>
        <source>a &quot;name&quot;</source>
        <translation>&quot;name&quot; の指定</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice.</source>
        <translation>名前 &quot;%1&quot; が重複しています。</translation>
    </message>
    <message>
        <source>a list of %1 values</source>
        <translation>%1 個の値のリスト</translation>
    </message>
    <message>
        <source>a step: an object with the key &quot;draw&quot; or &quot;clear&quot;</source>
        <translation>ステップ (キー &quot;draw&quot; または &quot;clear&quot; を持つオブジェクト)</translation>
    </message>
    <message>
        <source>one of the keys %1</source>
        <translation>キー %1 のいずれか</translation>
    </message>
    <message>
        <source>at most %1 numbers</source>
        <translation>%1 個以下の数値</translation>
    </message>
    <message>
        <source>and one of value, builtIn, stack (with planar), series, textureSize</source>
        <translation>および value、builtIn、stack (planar と併用可)、series、textureSize のいずれか</translation>
    </message>
    <message>
        <source>the key &quot;file&quot;</source>
        <translation>キー &quot;file&quot; の指定</translation>
    </message>
    <message>
        <source>valid base64</source>
        <translation>有効な base64 データ</translation>
    </message>
    <message>
        <source>expected a number.</source>
        <translation>数値が必要です。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>The JSON is damaged at line %1, column %2: %3.</source>
        <translation>JSON の %1 行 %2 列が壊れています: %3。</translation>
    </message>
    <message>
        <source>It has format version %1, and this Shaderscope reads up to version %2. A newer Shaderscope will open it.</source>
        <translation>形式のバージョンは %1 ですが、この Shaderscope が読み込めるのはバージョン %2 までです。新しい Shaderscope で開いてください。</translation>
    </message>
    <message>
        <source>It is no session: a session starts with its format version, &quot;shaderscope&quot;: 1.</source>
        <translation>セッションではありません。セッションは形式のバージョン &quot;shaderscope&quot;: 1 で始まります。</translation>
    </message>
    <message>
        <source>fov</source>
        <translation>視野角</translation>
    </message>
    <message>
        <source>aspect</source>
        <translation>縦横比</translation>
    </message>
    <message>
        <source>eye x</source>
        <translation>視点 x</translation>
    </message>
    <message>
        <source>at x</source>
        <translation>注視点 x</translation>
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
        <translation>幅</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>of &apos;%1&apos;</source>
        <translation>(&apos;%1&apos;)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>With each call expanded, it is longer than the limit of %1 million instructions.</source>
        <translation>すべての呼び出しを展開すると、上限の %1 百万命令を超えます。</translation>
    </message>
    <message>
        <source>Macros make the shader longer than the limit of %1 million tokens, or nest too deeply.</source>
        <translation>マクロによってシェーダーが上限の %1 百万トークンを超えるか、入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation>何も開かれませんでした。</translation>
    </message>
    <message>
        <source>The textures before it take up the limit of %1 MiB.</source>
        <translation>それより前のテクスチャで上限の %1 MiB に達しています。</translation>
    </message>
    <message>
        <source>Reading the shaders…</source>
        <translation>シェーダーを読み込んでいます…</translation>
    </message>
    <message>
        <source>%1, whose results are kept as the browser computed them</source>
        <translation>%1（結果はブラウザーが計算したまま保持されます）</translation>
    </message>
    <message>
        <source>%1 with the canvas, a layer or a mip level</source>
        <translation>キャンバス、レイヤーまたはミップレベルに対する %1</translation>
    </message>
    <message>
        <source>a texture that the browser cannot read back</source>
        <translation>ブラウザーが読み戻せないテクスチャ</translation>
    </message>
    <message>
        <source>integers as a target</source>
        <translation>ターゲットとしての整数テクスチャ</translation>
    </message>
    <message>
        <source>layers that it both fills and draws to</source>
        <translation>データの転送と描画の両方を行うレイヤー</translation>
    </message>
    <message>
        <source>A texture of integers needs the filter NEAREST.</source>
        <translation>整数テクスチャには NEAREST フィルターが必要です。</translation>
    </message>
    <message>
        <source>It has %1 mip levels, and WebGL 1 needs all %2.</source>
        <translation>ミップレベルは %1 個ですが、WebGL 1 では %2 個すべてが必要です。</translation>
    </message>
    <message>
        <source>%1 is a %2, which cannot read &apos;%3&apos;, a texture of %4.</source>
        <translation>%1 は %2 なので、%4 のテクスチャ &apos;%3&apos; を読み取れません。</translation>
    </message>
    <message>
        <source>%1 needs integers for its data.</source>
        <translation>%1 には整数のデータが必要です。</translation>
    </message>
    <message>
        <source>At %1 × %2 it can have %3 mip levels, not %4.</source>
        <translation>%1 × %2 ではミップレベルは %3 個までで、%4 個にはできません。</translation>
    </message>
    <message>
        <source>How many mip levels the data holds, largest first. More than one take the place of generateMipmap.</source>
        <translation>データに含まれるミップレベルの数（大きい順）。2 個以上あれば generateMipmap の代わりになります。</translation>
    </message>
    <message>
        <source>transform feedback</source>
        <translation>トランスフォームフィードバック</translation>
    </message>
    <message>
        <source>only some of a texture&apos;s generated mip levels</source>
        <translation>テクスチャの生成されたミップレベルの一部のみ</translation>
    </message>
    <message>
        <source>a texture that is kept as the frame left it, though a draw read it earlier</source>
        <translation>フレーム終了時の内容で保持されるテクスチャ（それより前に描画が読み取っています）</translation>
    </message>
    <message>
        <source>The page&apos;s uniforms are recorded for %1 s.</source>
        <translation>ページの uniform を %1 秒間記録しました。</translation>
    </message>
    <message>
        <source>The page must call enableVertexAttribArray for it.</source>
        <translation>ページでこれに対して enableVertexAttribArray を呼び出す必要があります。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
    <message>
        <source>All that is drawn has an alpha of 0. The picture here is opaque, but the page&apos;s own background shows through there.</source>
        <translation>描画されるものはすべてアルファが 0 です。ここでは不透明に表示されますが、ページではその部分に背景が透けて見えます。</translation>
    </message>
</context>
<context>
    <name>shaderscope::Assistant</name>
    <message>
        <source>Completions</source>
        <translation>補完候補</translation>
    </message>
    <message>
        <source>Ctrl+drag changes it, and Ctrl+click gives its controls.</source>
        <translation>Ctrl+ドラッグで値を変更し、Ctrl+クリックでコントロールを表示します。</translation>
    </message>
</context>
<context>
    <name>shaderscope::AttributesPanel</name>
    <message>
        <source>Give It a Buffer</source>
        <translation>バッファーを割り当て</translation>
    </message>
    <message>
        <source>Set by Hand</source>
        <translation>手動で設定</translation>
    </message>
    <message>
        <source>location %1</source>
        <translation>ロケーション %1</translation>
    </message>
    <message>
        <source>not used, so its location is -1</source>
        <translation>未使用のためロケーションは -1</translation>
    </message>
    <message>
        <source>Declare an attribute in the selected draw&apos;s vertex shader, and it appears here.</source>
        <translation>選択した描画の頂点シェーダーで属性を宣言すると、ここに表示されます。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 の変更</translation>
    </message>
    <message>
        <source>of the vertex array &apos;%1&apos;</source>
        <translation>(頂点配列 &apos;%1&apos;)</translation>
    </message>
</context>
<context>
    <name>shaderscope::BufferPanel</name>
    <message>
        <source>Buffer</source>
        <translation>バッファー</translation>
    </message>
    <message>
        <source>Element type</source>
        <translation>要素の型</translation>
    </message>
    <message>
        <source>There is no buffer yet. Add one from the Scene menu, then type or paste its numbers here.</source>
        <translation>バッファーはまだありません。「シーン」メニューから追加して、ここに数値を入力するか貼り付けてください。</translation>
    </message>
    <message>
        <source>Import or export</source>
        <translation>インポートまたはエクスポート</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>&amp;Import CSV or Raw Bytes…</source>
        <translation>CSV または生バイト列をインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export CSV or Raw Bytes…</source>
        <translation>CSV または生バイト列をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Store the same vertices another way</source>
        <translation>同じ頂点を別の方法で格納</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>The typed array that holds the numbers. Choosing another converts them, and what reads them follows.</source>
        <translation>数値を保持する型付き配列です。別の型を選ぶと数値が変換され、読み取る側の設定も追従します。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Paste an array or spreadsheet cells at the selection, or in place of everything</source>
        <translation>配列や表計算のセルを選択位置に、または全体と置き換えて貼り付け</translation>
    </message>
    <message>
        <source>+ Row</source>
        <translation>+ 行</translation>
    </message>
    <message>
        <source>Add a row after the selected one</source>
        <translation>選択した行の後に行を追加</translation>
    </message>
    <message>
        <source>− Rows</source>
        <translation>− 行</translation>
    </message>
    <message>
        <source>Remove the selected rows</source>
        <translation>選択した行を削除</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 の編集</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 の変更</translation>
    </message>
    <message>
        <source>Any padding is hatched, and any overlap outlined in red.</source>
        <translation>パディングは斜線、重なりは赤枠で示します。</translation>
    </message>
    <message>
        <source>%1 reads %2 bytes past the end (×).</source>
        <translation>%1 は末尾を %2 バイト超えて読み取ります (×)。</translation>
    </message>
    <message>
        <source>Indices, by primitive.</source>
        <translation>プリミティブごとのインデックスです。</translation>
    </message>
    <message>
        <source>No attribute reads it yet.</source>
        <translation>読み取る属性はまだありません。</translation>
    </message>
    <message>
        <source>%1 bytes in %2 rows. %3</source>
        <translation>%1 バイト、%2 行。%3</translation>
    </message>
    <message>
        <source>Convert %1</source>
        <translation>%1 の変換</translation>
    </message>
    <message>
        <source>Add a Row to %1</source>
        <translation>%1 に行を追加</translation>
    </message>
    <message>
        <source>Select the rows to remove first.</source>
        <translation>削除する行を先に選択してください。</translation>
    </message>
    <message>
        <source>Remove Rows from %1</source>
        <translation>%1 から行を削除</translation>
    </message>
    <message>
        <source>Import into the Buffer</source>
        <translation>バッファーへのインポート</translation>
    </message>
    <message>
        <source>Numbers (*.csv *.tsv *.txt *.json)</source>
        <translation>数値 (*.csv *.tsv *.txt *.json)</translation>
    </message>
    <message>
        <source>Raw bytes (*)</source>
        <translation>生バイト列 (*)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Import into %1</source>
        <translation>%1 へのインポート</translation>
    </message>
    <message>
        <source>Export the Buffer</source>
        <translation>バッファーのエクスポート</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Raw bytes (*.bin)</source>
        <translation>生バイト列 (*.bin)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存しています…</translation>
    </message>
    <message>
        <source>The buffer was not exported.</source>
        <translation>バッファーはエクスポートされませんでした。</translation>
    </message>
    <message>
        <source>Interleave into One Buffer</source>
        <translation>1 つのバッファーにインターリーブ</translation>
    </message>
    <message>
        <source>Split into a Buffer Each</source>
        <translation>属性ごとのバッファーに分割</translation>
    </message>
    <message>
        <source>Repack %1 as Normalized Bytes</source>
        <translation>%1 を正規化したバイトに詰め直し</translation>
    </message>
    <message>
        <source>From %1 to %2 bytes, %3 % less. No value moved by more than %4.</source>
        <translation>%1 バイトから %2 バイトになり、%3 % 減りました。値の変化は最大でも %4 です。</translation>
    </message>
</context>
<context>
    <name>shaderscope::ByteMap</name>
    <message>
        <source>Bytes</source>
        <translation>バイト列</translation>
    </message>
    <message>
        <source>%1, element %2</source>
        <translation>%1、要素 %2</translation>
    </message>
    <message>
        <source>%1 of vertex %2</source>
        <translation>頂点 %2 の %1</translation>
    </message>
    <message>
        <source>Byte %1 is not read by any attribute.</source>
        <translation>バイト %1 はどの属性からも読み取られません。</translation>
    </message>
    <message>
        <source>Byte %1 is past the end, but is read as %2.</source>
        <translation>バイト %1 は末尾を超えていますが、%2 として読み取られます。</translation>
    </message>
    <message>
        <source>Byte %1 is read more than once: %2.</source>
        <translation>バイト %1 は複数回読み取られます: %2。</translation>
    </message>
    <message>
        <source>Byte %1: %2.</source>
        <translation>バイト %1: %2。</translation>
    </message>
</context>
<context>
    <name>shaderscope::CallsPanel</name>
    <message>
        <source>Play the Calls</source>
        <translation>呼び出しを再生</translation>
    </message>
    <message>
        <source>Stop Stepping</source>
        <translation>ステップ実行を終了</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Go back to the selected draw and the live picture</source>
        <translation>選択中の描画とライブのプレビューに戻る</translation>
    </message>
    <message>
        <source>First Call</source>
        <translation>最初の呼び出し</translation>
    </message>
    <message>
        <source>Previous Call</source>
        <translation>前の呼び出し</translation>
    </message>
    <message>
        <source>Next Call</source>
        <translation>次の呼び出し</translation>
    </message>
    <message>
        <source>Copy as Code</source>
        <translation>コードとしてコピー</translation>
    </message>
    <message>
        <source>Choose a call, or press Play, and the diagram shows the state after it.</source>
        <translation>呼び出しを選ぶか「再生」を押すと、その直後のステートが図に表示されます。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Writing the code…</source>
        <translation>コードを生成しています…</translation>
    </message>
    <message>
        <source>Copied. The code draws this frame on a page that has a &lt;canvas&gt;.</source>
        <translation>コピーしました。このコードは、&lt;canvas&gt; のあるページにこのフレームを描画します。</translation>
    </message>
</context>
<context>
    <name>shaderscope::CanvasMenu</name>
    <message>
        <source>&amp;Canvas</source>
        <translation>キャンバス(&amp;C)</translation>
    </message>
    <message>
        <source>Change Canvas</source>
        <translation>キャンバスの変更</translation>
    </message>
    <message>
        <source>&amp;Fill the Panel</source>
        <translation>パネルに合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>Other &amp;Size…</source>
        <translation>その他のサイズ(&amp;S)…</translation>
    </message>
    <message>
        <source>WebGL &amp;%1 Rules</source>
        <translation>WebGL %1 の規則(&amp;%1)</translation>
    </message>
    <message>
        <source>&amp;Antialiasing</source>
        <translation>アンチエイリアス(&amp;A)</translation>
    </message>
    <message>
        <source>A&amp;lpha</source>
        <translation>アルファ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Premultiplied Alpha</source>
        <translation>乗算済みアルファ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Depth Buffer</source>
        <translation>深度バッファー(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;tencil Buffer</source>
        <translation>ステンシルバッファー(&amp;T)</translation>
    </message>
    <message>
        <source>Loop &amp;Budget…</source>
        <translation>ループ上限(&amp;B)…</translation>
    </message>
    <message>
        <source>Loop Budget</source>
        <translation>ループ上限</translation>
    </message>
    <message>
        <source>Stop a vertex or a fragment after this many loop turns:</source>
        <translation>頂点またはフラグメントの処理を停止するループ回数:</translation>
    </message>
    <message>
        <source>Canvas Size</source>
        <translation>キャンバスのサイズ</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>幅(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高さ(&amp;H):</translation>
    </message>
</context>
<context>
    <name>shaderscope::CanvasNotice</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Paused. Press Play to draw.</source>
        <translation>一時停止中です。「再生」を押すと描画します。</translation>
    </message>
    <message>
        <source>Stale: this is the last picture that worked.</source>
        <translation>未更新: 最後に正常に描画できた結果を表示しています。</translation>
    </message>
    <message>
        <source>Stale: the latest edits are not compiled yet.</source>
        <translation>未更新: 最新の編集内容はまだコンパイルされていません。</translation>
    </message>
    <message>
        <source>Not drawn. %1</source>
        <translation>描画されていません。%1</translation>
    </message>
    <message>
        <source>Fix: %1.</source>
        <translation>修正方法: %1。</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>答えを表示</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Try it here, without changing the page: %1.</source>
        <translation>ページを変更せずにここで試す: %1。</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>試す</translation>
    </message>
</context>
<context>
    <name>shaderscope::CellModel</name>
    <message>
        <source>%1 %2, at byte %3 of its row</source>
        <translation>%1 %2、行内のバイト位置 %3</translation>
    </message>
    <message>
        <source>A cell takes one number.</source>
        <translation>1 つのセルに入力できる数値は 1 つです。</translation>
    </message>
</context>
<context>
    <name>shaderscope::CellTable</name>
    <message>
        <source>Reading the numbers…</source>
        <translation>数値を読み込んでいます…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>コピーしています…</translation>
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
        <translation>%1 (代用)</translation>
    </message>
    <message>
        <source>Change iChannel%1</source>
        <translation>iChannel%1 の変更</translation>
    </message>
    <message>
        <source>What the channel reads</source>
        <translation>チャンネルが読み取る内容</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>キーボード</translation>
    </message>
    <message>
        <source>Your Image…</source>
        <translation>自分の画像…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>&amp;Nearest</source>
        <translation>ニアレスト(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>リニア(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Mipmap</source>
        <translation>ミップマップ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>繰り返し(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Flip Vertically</source>
        <translation>上下反転(&amp;F)</translation>
    </message>
</context>
<context>
    <name>shaderscope::ChoiceBox</name>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>shaderscope::CodeCommands</name>
    <message>
        <source>C&amp;ode</source>
        <translation>コード(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation>補完(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation>説明(&amp;E)</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>定義へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>List &amp;Uses…</source>
        <translation>使用箇所の一覧(&amp;U)…</translation>
    </message>
    <message>
        <source>Go to &amp;Function…</source>
        <translation>関数へ移動(&amp;F)…</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>指定行へ移動(&amp;L)…</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Rename Everywhere…</source>
        <translation>名前を一括変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Adjust the Value…</source>
        <translation>値を調整(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Increase the Number</source>
        <translation>数値を増加(&amp;I)</translation>
    </message>
    <message>
        <source>Decrease the &amp;Number</source>
        <translation>数値を減少(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Make a Uniform of It…</source>
        <translation>ユニフォームに変換(&amp;M)…</translation>
    </message>
    <message>
        <source>F&amp;old or Unfold</source>
        <translation>折りたたみ/展開(&amp;O)</translation>
    </message>
    <message>
        <source>Fold or Unfold All</source>
        <translation>すべて折りたたみ/展開</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>使用箇所 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to a function</source>
        <translation>関数へ移動</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前を変更</translation>
    </message>
    <message>
        <source>The new name, in all the shaders and draws that use it:</source>
        <translation>新しい名前 (使用しているすべてのシェーダーと描画に適用):</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>指定行へ移動</translation>
    </message>
    <message>
        <source>Line, from 1 to %1:</source>
        <translation>行番号 (1 ～ %1):</translation>
    </message>
</context>
<context>
    <name>shaderscope::DiagramView</name>
    <message>
        <source>State diagram</source>
        <translation>ステート図</translation>
    </message>
</context>
<context>
    <name>shaderscope::Dock</name>
    <message>
        <source>Undock or dock %1</source>
        <translation>%1 の切り離し/ドッキング</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 を隠す</translation>
    </message>
</context>
<context>
    <name>shaderscope::Document</name>
    <message>
        <source>Capture Again</source>
        <translation>再キャプチャ</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 の再読み込み</translation>
    </message>
</context>
<context>
    <name>shaderscope::EditorPanel</name>
    <message>
        <source>This session has no shaders. Add a program from the Scene menu.</source>
        <translation>このセッションにはシェーダーがありません。「シーン」メニューからプログラムを追加してください。</translation>
    </message>
    <message>
        <source>Shaders</source>
        <translation>シェーダー</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>前を検索(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>置換(&amp;E)…</translation>
    </message>
    <message>
        <source>Toggle C&amp;omment</source>
        <translation>コメントの切り替え(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Indent</source>
        <translation>インデント(&amp;I)</translation>
    </message>
    <message>
        <source>Unin&amp;dent</source>
        <translation>インデント解除(&amp;D)</translation>
    </message>
    <message>
        <source>Move Lines U&amp;p</source>
        <translation>行を上へ移動(&amp;P)</translation>
    </message>
    <message>
        <source>Move Lines Do&amp;wn</source>
        <translation>行を下へ移動(&amp;W)</translation>
    </message>
    <message>
        <source>Dup&amp;licate Lines</source>
        <translation>行を複製(&amp;L)</translation>
    </message>
    <message>
        <source>Vertex and Fragment Side by Side</source>
        <translation>頂点とフラグメントを並べて表示</translation>
    </message>
    <message>
        <source>&amp;Next Shader</source>
        <translation>次のシェーダー(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Shader</source>
        <translation>前のシェーダー(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>文字を拡大(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>文字を縮小(&amp;M)</translation>
    </message>
    <message>
        <source>N&amp;ormal Text Size</source>
        <translation>標準の文字サイズ(&amp;O)</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 の編集</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 を閉じる</translation>
    </message>
</context>
<context>
    <name>shaderscope::EditorStatus</name>
    <message>
        <source>The count in brackets leaves out comments and the spaces that the code could do without.</source>
        <translation>括弧内は、コメントと省略できる空白を除いた文字数です。</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>%1 行、%2 列</translation>
    </message>
    <message>
        <source>%1 characters (%2)</source>
        <translation>%1 文字 (%2)</translation>
    </message>
</context>
<context>
    <name>shaderscope::ExportCommands</name>
    <message>
        <source>%1 will hold a copy of each of these files.</source>
        <translation>%1 には、これらの各ファイルのコピーが含まれます。</translation>
    </message>
    <message>
        <source>Web &amp;Page…</source>
        <translation>ウェブページ(&amp;P)…</translation>
    </message>
    <message>
        <source>P&amp;icture of Any Size…</source>
        <translation>任意サイズの画像(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Video or Numbered Pictures…</source>
        <translation>動画または連番画像(&amp;V)…</translation>
    </message>
    <message>
        <source>Making the page…</source>
        <translation>ページを作成しています…</translation>
    </message>
    <message>
        <source>Export a Web Page</source>
        <translation>ウェブページのエクスポート</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>No page was made.</source>
        <translation>ページは作成されませんでした。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
    </message>
    <message>
        <source>The page was not saved.</source>
        <translation>ページは保存されませんでした。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 はすでに存在します。</translation>
    </message>
    <message>
        <source>Replace it, and those after it?</source>
        <translation>このファイルと後続のファイルを置き換えますか?</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>キャンセルしました。何も書き込まれていません。</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>何もエクスポートされませんでした。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 をエクスポートしています…</translation>
    </message>
</context>
<context>
    <name>shaderscope::FeedOffer</name>
    <message>
        <source>Give It a Buffer</source>
        <translation>バッファーを割り当て</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>画像…</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>市松模様</translation>
    </message>
    <message>
        <source>Use &apos;%1&apos;</source>
        <translation>&apos;%1&apos; を使用</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>%1 %2 has no texture of its own.</source>
        <translation>%1 %2 には専用のテクスチャがありません。</translation>
    </message>
    <message>
        <source>%1 %2 has no data.</source>
        <translation>%1 %2 にはデータがありません。</translation>
    </message>
    <message>
        <source>The buffers hold %1 vertices, and the draw&apos;s count is 3.</source>
        <translation>バッファーには %1 個の頂点がありますが、描画の count は 3 です。</translation>
    </message>
    <message>
        <source>Draw Them All</source>
        <translation>すべて描画</translation>
    </message>
    <message>
        <source>Without the depth test, far faces paint over near ones.</source>
        <translation>深度テストがないと、遠くの面が近くの面を塗りつぶします。</translation>
    </message>
    <message>
        <source>Turn It On</source>
        <translation>オンにする</translation>
    </message>
</context>
<context>
    <name>shaderscope::FileCommands</name>
    <message>
        <source>%1 Your version is still here, and Save writes it again.</source>
        <translation>%1 編集中の内容はここに残っており、「保存」で再び書き込めます。</translation>
    </message>
    <message>
        <source>&amp;New Fragment Shader</source>
        <translation>新規フラグメントシェーダー(&amp;N)</translation>
    </message>
    <message>
        <source>New Shader&amp;toy</source>
        <translation>新規 Shadertoy(&amp;T)</translation>
    </message>
    <message>
        <source>New &amp;Mesh Shaders</source>
        <translation>新規メッシュ用シェーダー(&amp;M)</translation>
    </message>
    <message>
        <source>New Empt&amp;y Session</source>
        <translation>空の新規セッション(&amp;Y)</translation>
    </message>
    <message>
        <source>New from &amp;Clipboard</source>
        <translation>クリップボードから新規作成(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Web Page</source>
        <translation>ウェブページ(&amp;W)</translation>
    </message>
    <message>
        <source>Example &amp;Gallery…</source>
        <translation>作例ギャラリー(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>作例(&amp;E)</translation>
    </message>
    <message>
        <source>Find the &amp;Bug</source>
        <translation>バグ探し(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>一覧をクリア</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>最近使ったファイルなし</translation>
    </message>
    <message>
        <source>Open a Session, a Model, a Shadertoy Export, a Page, or Shaders</source>
        <translation>セッション、モデル、Shadertoy のエクスポート、ページ、シェーダーを開く</translation>
    </message>
    <message>
        <source>Sessions, shaders, models and pages (%1)</source>
        <translation>セッション、シェーダー、モデル、ページ (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>This export has %1 shaders. Which one?</source>
        <translation>このエクスポートにはシェーダーが %1 個あります。どれを開きますか?</translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation>何も開かれませんでした。</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>&quot;shaderscope check&quot; lists all %1.</source>
        <translation>&quot;shaderscope check&quot; で全 %1 件を一覧表示できます。</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>&quot;%1&quot; への変更を保存しますか?</translation>
    </message>
    <message>
        <source>They are lost if you discard them.</source>
        <translation>破棄すると、変更は失われます。</translation>
    </message>
    <message>
        <source>Session, all in one file (*.%1)</source>
        <translation>すべてを 1 ファイルにまとめたセッション (*.%1)</translation>
    </message>
    <message>
        <source>Session that links to its files (*.%1)</source>
        <translation>各ファイルにリンクするセッション (*.%1)</translation>
    </message>
    <message>
        <source>Fragment shader alone (*.frag)</source>
        <translation>フラグメントシェーダーのみ (*.frag)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>何も保存されませんでした。</translation>
    </message>
    <message>
        <source>This is more than one shader can hold. Choose a name that ends in .%1.</source>
        <translation>この内容は 1 つのシェーダーには収まりません。.%1 で終わる名前を選んでください。</translation>
    </message>
    <message>
        <source>Saving replaces these files, which are outside %1.</source>
        <translation>保存すると、%1 の外にあるこれらのファイルが置き換えられます。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
    </message>
    <message>
        <source>Another program changed %1.</source>
        <translation>別のプログラムが %1 を変更しました。</translation>
    </message>
    <message>
        <source>Save anyway, and replace its changes with yours?</source>
        <translation>その変更を上書きして保存しますか?</translation>
    </message>
    <message>
        <source>Your work was not saved. It is still open here.</source>
        <translation>作業内容は保存されませんでした。ここには開いたまま残っています。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>The code is saved. Uniform values, the camera and the canvas need a session file.</source>
        <translation>コードを保存しました。ユニフォームの値、カメラ、キャンバスを保存するには、セッションファイルが必要です。</translation>
    </message>
    <message>
        <source>Save Session…</source>
        <translation>セッションを保存…</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and here too.</source>
        <translation>%1 は、別のプログラムとここの両方で変更されています。</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>外部の変更を読み込む</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>自分の変更を保持</translation>
    </message>
</context>
<context>
    <name>shaderscope::FilmDialog</name>
    <message>
        <source>Keep &amp;transparency</source>
        <translation>透明度を保持(&amp;T)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>画像 (PNG)</translation>
    </message>
    <message>
        <source>Numbered pictures (PNG)</source>
        <translation>連番画像 (PNG)</translation>
    </message>
    <message>
        <source>Video (MP4)</source>
        <translation>動画 (MP4)</translation>
    </message>
    <message>
        <source>Video (WebM)</source>
        <translation>動画 (WebM)</translation>
    </message>
    <message>
        <source>Animation (GIF)</source>
        <translation>アニメーション (GIF)</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>種類(&amp;K):</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>幅(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高さ(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Start time:</source>
        <translation>開始時刻(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Frames:</source>
        <translation>フレーム数(&amp;F):</translation>
    </message>
    <message>
        <source>Frames a s&amp;econd:</source>
        <translation>フレームレート(&amp;E):</translation>
    </message>
    <message>
        <source>%1 s, at fixed steps of time.</source>
        <translation>%1 秒間を、一定の時間間隔で描画します。</translation>
    </message>
    <message>
        <source>The last of these frames, drawn anew without your mouse and keys. Save Picture keeps those.</source>
        <translation>これらのうち最後のフレームを、マウスとキーの入力なしで描画し直します。入力を反映するには「画像を保存」を使ってください。</translation>
    </message>
    <message>
        <source>One frame.</source>
        <translation>1 フレームです。</translation>
    </message>
    <message>
        <source>Video needs even sides, so it is padded to %1 × %2.</source>
        <translation>動画の辺は偶数である必要があるため、%1 × %2 に拡張されます。</translation>
    </message>
</context>
<context>
    <name>shaderscope::FindBar</name>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大文字と小文字を区別</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>単語</translation>
    </message>
    <message>
        <source>Whole words only</source>
        <translation>単語単位で検索</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>一致なし</translation>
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
        <translation>重みと varying</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>画面上</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>頂点 %1</translation>
    </message>
    <message>
        <source>At (%1, %2)</source>
        <translation>(%1, %2) での値</translation>
    </message>
    <message>
        <source>If not corrected</source>
        <translation>補正なしの場合</translation>
    </message>
    <message>
        <source>Corrected for perspective: nearer corners count for more. Varyings use these.</source>
        <translation>パースペクティブ補正済みで、手前の頂点ほど重みが大きくなります。varying にはこの重みが使われます。</translation>
    </message>
    <message>
        <source>From the corners&apos; places on screen alone, which would make a texture swim.</source>
        <translation>画面上の頂点の位置だけから求めた重みです。これを使うとテクスチャがゆがんで揺れます。</translation>
    </message>
</context>
<context>
    <name>shaderscope::GeometryPanel</name>
    <message>
        <source>Space</source>
        <translation>空間</translation>
    </message>
    <message>
        <source>Color by</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>ジオメトリ</translation>
    </message>
    <message>
        <source>Going in</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Coming out</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>The positions that the vertex shader receives, or gl_Position with the clip volume. Red stripes are clipped.</source>
        <translation>頂点シェーダーが受け取る位置、または gl_Position とクリップボリュームを表示します。赤い縞の部分はクリップされます。</translation>
    </message>
    <message>
        <source>color</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Select a draw under Scene, or add one, to see its mesh.</source>
        <translation>メッシュを表示するには、「シーン」で描画を選択するか追加してください。</translation>
    </message>
</context>
<context>
    <name>shaderscope::InterpolationView</name>
    <message>
        <source>Interpolation</source>
        <translation>補間</translation>
    </message>
    <message>
        <source>Each corner&apos;s color spreads as its weight does. Move the mouse over it, or over the picture.</source>
        <translation>各頂点の色は、その重みに応じて広がります。この図やプレビューの上でマウスを動かしてみてください。</translation>
    </message>
</context>
<context>
    <name>shaderscope::LayoutRuler</name>
    <message>
        <source>Drag vertex 0 to change the offset, or a later one to change the stride.</source>
        <translation>頂点 0 をドラッグするとオフセット、それ以降の頂点をドラッグするとストライドが変わります。</translation>
    </message>
    <message>
        <source>offset %1, stride %2</source>
        <translation>オフセット %1、ストライド %2</translation>
    </message>
    <message>
        <source>element %1</source>
        <translation>要素 %1</translation>
    </message>
    <message>
        <source>vertex %1</source>
        <translation>頂点 %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::LessonBar</name>
    <message>
        <source>Show &amp;Lessons</source>
        <translation>レッスンを表示(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Next Step of the Lesson</source>
        <translation>レッスンの次のステップ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Step of the Lesson</source>
        <translation>レッスンの前のステップ(&amp;P)</translation>
    </message>
    <message>
        <source>Hide the lesson</source>
        <translation>レッスンを隠す</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 / %2: %3</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>More Examples…</source>
        <translation>その他の作例…</translation>
    </message>
</context>
<context>
    <name>shaderscope::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>エクスポート(&amp;X)</translation>
    </message>
    <message>
        <source>Include and Media &amp;Folders…</source>
        <translation>インクルードとメディアのフォルダー(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Shader</source>
        <translation>シェーダー(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Compile Now</source>
        <translation>今すぐコンパイル(&amp;C)</translation>
    </message>
    <message>
        <source>Next &amp;Problem</source>
        <translation>次の問題(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Fix Problem</source>
        <translation>問題を修正(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>コマンドパレット(&amp;C)…</translation>
    </message>
    <message>
        <source>The language changes when you next start Shaderscope.</source>
        <translation>言語は Shaderscope の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Shaderscope</source>
        <translation>Shaderscope について(&amp;A)</translation>
    </message>
    <message>
        <source>About Shaderscope</source>
        <translation>Shaderscope について</translation>
    </message>
    <message>
        <source>Shaderscope %1
A playground for WebGL and GLSL shaders.

MIT licence. Built with Qt %2, GLM, glslang, SPIRV-Cross and Assimp.
All languages but English are machine-translated.</source>
        <translation>Shaderscope %1
WebGL と GLSL シェーダーのプレイグラウンドです。

MIT ライセンス。Qt %2、GLM、glslang、SPIRV-Cross、Assimp を使用しています。
英語以外の言語はすべて機械翻訳です。</translation>
    </message>
    <message>
        <source>Your unsaved work was recovered. It is not drawn until you press Play, in case a shader caused the crash.</source>
        <translation>未保存の作業内容を復元しました。シェーダーがクラッシュの原因だった場合に備え、「再生」を押すまで描画しません。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
</context>
<context>
    <name>shaderscope::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>shaderscope::NumberField</name>
    <message>
        <source>Drag sideways, with Shift for fine steps, or click to type.</source>
        <translation>左右にドラッグするか (Shift で微調整)、クリックして入力します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>&quot;%1&quot; は数値ではありません。</translation>
    </message>
</context>
<context>
    <name>shaderscope::NumbersEditor</name>
    <message>
        <source>index</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>Pick a color</source>
        <translation>色を選択</translation>
    </message>
    <message>
        <source>texture unit</source>
        <translation>テクスチャユニット</translation>
    </message>
    <message>
        <source>From %1 to %2. Type a value beyond that to widen it.</source>
        <translation>範囲は %1 から %2 です。範囲外の値を入力すると広がります。</translation>
    </message>
</context>
<context>
    <name>shaderscope::OutlinePanel</name>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>to %1; %2</source>
        <translation>出力先 %1、%2</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>インクルード</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Vertex arrays</source>
        <translation>頂点配列</translation>
    </message>
    <message>
        <source>indexed</source>
        <translation>インデックス付き</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 から</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>バッファー</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 バイト</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Press + to add a program</source>
        <translation>+ を押してプログラムを追加</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前を変更</translation>
    </message>
</context>
<context>
    <name>shaderscope::OutputMenu</name>
    <message>
        <source>Show &amp;Target</source>
        <translation>ターゲットを表示(&amp;T)</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>キャンバス</translation>
    </message>
</context>
<context>
    <name>shaderscope::PageCommands</name>
    <message>
        <source>Open an &amp;Address…</source>
        <translation>アドレスを開く(&amp;A)…</translation>
    </message>
    <message>
        <source>Open an Address</source>
        <translation>アドレスを開く</translation>
    </message>
    <message>
        <source>The address of a page that uses WebGL:</source>
        <translation>WebGL を使うページのアドレス:</translation>
    </message>
    <message>
        <source>&amp;Capture Again</source>
        <translation>再キャプチャ(&amp;C)</translation>
    </message>
    <message>
        <source>Capture with &amp;Options…</source>
        <translation>オプションを指定してキャプチャ(&amp;O)…</translation>
    </message>
    <message>
        <source>Compare with the &amp;Browser…</source>
        <translation>ブラウザーと比較(&amp;B)…</translation>
    </message>
    <message>
        <source>Running %1 in a browser…</source>
        <translation>%1 をブラウザーで実行しています…</translation>
    </message>
    <message>
        <source>Nothing was captured.</source>
        <translation>何もキャプチャされませんでした。</translation>
    </message>
    <message>
        <source>Capture the page again?</source>
        <translation>ページを再キャプチャしますか?</translation>
    </message>
    <message>
        <source>That replaces your edits to its session. Undo brings them back.</source>
        <translation>セッションに加えた編集は置き換えられます。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>The page asks for files above its folder. May it read all of %1?</source>
        <translation>ページが上位フォルダーのファイルを要求しています。%1 全体の読み取りを許可しますか?</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>The page is not run again until you save it or ask.</source>
        <translation>ページを保存するか再実行を指示するまで、ページは再実行されません。</translation>
    </message>
    <message>
        <source>Capture Again</source>
        <translation>再キャプチャ</translation>
    </message>
    <message>
        <source>Canvas %1 of %2.</source>
        <translation>キャンバス %1 / %2。</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比較…</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>オプション…</translation>
    </message>
    <message>
        <source>The session now has changes that the page lacks. To mend the page, edit its own tab.</source>
        <translation>セッションに、ページにはない変更があります。ページを直すには、ページ自体のタブを編集してください。</translation>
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
        <translation>オーバードロー</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>面の向き</translation>
    </message>
    <message>
        <source>Loop Turns</source>
        <translation>ループ回数</translation>
    </message>
    <message>
        <source>NaN and Infinity</source>
        <translation>NaN と無限大</translation>
    </message>
    <message>
        <source>S&amp;how As</source>
        <translation>表示モード(&amp;H)</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>色</translation>
    </message>
    <message>
        <source>%1 as red, green and blue, from %2 to %3</source>
        <translation>%1 を赤、緑、青で表示、範囲は %2 ～ %3</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1、範囲は %2 ～ %3</translation>
    </message>
    <message>
        <source>Magenta where a color is NaN or infinite</source>
        <translation>色が NaN または無限大の箇所はマゼンタ</translation>
    </message>
    <message>
        <source>Facing, with culling off: back is dark and front is light</source>
        <translation>面の向き (カリングはオフ): 裏は暗く、表は明るく表示</translation>
    </message>
    <message>
        <source>%1 is %2 wherever it has a value</source>
        <translation>%1 は、値のある箇所ではすべて %2</translation>
    </message>
    <message>
        <source>%1 is a number nowhere</source>
        <translation>%1 が数値になる箇所はありません</translation>
    </message>
    <message>
        <source>%1; magenta is NaN or infinite</source>
        <translation>%1、マゼンタは NaN または無限大</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>front</source>
        <translation>表</translation>
    </message>
    <message>
        <source>back</source>
        <translation>裏</translation>
    </message>
    <message>
        <source>Pixel (%1, %2): %3</source>
        <translation>ピクセル (%1, %2): %3</translation>
    </message>
</context>
<context>
    <name>shaderscope::PixelPanel</name>
    <message>
        <source>Pixel history</source>
        <translation>ピクセル履歴</translation>
    </message>
    <message>
        <source>This pixel is outside the canvas of %1 × %2.</source>
        <translation>このピクセルは %1 × %2 のキャンバスの外にあります。</translation>
    </message>
    <message>
        <source>Click the picture to see all that happened to a pixel.</source>
        <translation>プレビューをクリックすると、そのピクセルに起きたことがすべて表示されます。</translation>
    </message>
    <message>
        <source>The shader gave (%1).</source>
        <translation>シェーダーの出力は (%1) でした。</translation>
    </message>
    <message>
        <source>The shader gave no color.</source>
        <translation>シェーダーは色を出力しませんでした。</translation>
    </message>
    <message>
        <source>The pixel went from (%1) to (%2).</source>
        <translation>ピクセルは (%1) から (%2) になりました。</translation>
    </message>
    <message>
        <source>Nothing covered this pixel, and no step cleared it.</source>
        <translation>このピクセルを覆ったものはなく、クリアしたステップもありません。</translation>
    </message>
</context>
<context>
    <name>shaderscope::ProbePanel</name>
    <message>
        <source>turn</source>
        <translation>反復</translation>
    </message>
    <message>
        <source>last</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>プローブ</translation>
    </message>
    <message>
        <source>Which time that the shader gets there, in a loop or in a function that is called again.</source>
        <translation>ループや繰り返し呼ばれる関数で、シェーダーがそこに到達する何回目の値かを指定します。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>固定解除</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Put the cursor on a variable to see its value over the whole picture.</source>
        <translation>変数にカーソルを置くと、その値がプレビュー全体に表示されます。</translation>
    </message>
    <message>
        <source>Its shader is gone.</source>
        <translation>対象のシェーダーがなくなりました。</translation>
    </message>
    <message>
        <source>, the last of up to %1 turns</source>
        <translation>、最大 %1 回中の最後</translation>
    </message>
    <message>
        <source>, turn %1 of up to %2</source>
        <translation>、最大 %2 回中の %1 回目</translation>
    </message>
    <message>
        <source>At the cursor: %1 %2, %3:%4%5</source>
        <translation>カーソル位置: %1 %2、%3:%4%5</translation>
    </message>
    <message>
        <source>%1 %2, %3:%4%5</source>
        <translation>%1 %2、%3:%4%5</translation>
    </message>
    <message>
        <source>No pixel has a number there.</source>
        <translation>そこで数値を持つピクセルはありません。</translation>
    </message>
    <message>
        <source>Least: %1
Greatest: %2</source>
        <translation>最小: %1
最大: %2</translation>
    </message>
    <message>
        <source>Pixels with NaN or infinity: %1</source>
        <translation>NaN または無限大のピクセル: %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Draw &apos;%1&apos;</source>
        <translation>描画 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修正: %1</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>答えを表示</translation>
    </message>
    <message>
        <source>The shaders are checked when you press Play.</source>
        <translation>「再生」を押すとシェーダーがチェックされます。</translation>
    </message>
    <message>
        <source>There is a bug to find. The answer stays folded until you ask.</source>
        <translation>バグが隠れています。答えは自分で開くまで表示されません。</translation>
    </message>
    <message>
        <source>No problems. Errors appear here as you type.</source>
        <translation>問題はありません。入力中に見つかったエラーはここに表示されます。</translation>
    </message>
    <message>
        <source>Try Here: %1</source>
        <translation>ここで試す: %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::PropertiesPanel</name>
    <message>
        <source>Add something from the Scene menu, and its settings appear here.</source>
        <translation>「シーン」メニューから何かを追加すると、その設定がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>shaderscope::Recovery</name>
    <message>
        <source>Cannot write to %1.</source>
        <translation>%1 に書き込めません。</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>クラッシュすると、未保存の作業内容は失われます。%1</translation>
    </message>
</context>
<context>
    <name>shaderscope::RenderThread</name>
    <message>
        <source>Shaderscope needs OpenGL 3.3, and this display does not offer it. Install or update the graphics driver; on Debian, the package libgl1-mesa-dri works without a GPU.</source>
        <translation>Shaderscope には OpenGL 3.3 が必要ですが、このディスプレイは対応していません。グラフィックスドライバーをインストールまたは更新してください。Debian では、libgl1-mesa-dri パッケージを使えば GPU なしでも動作します。</translation>
    </message>
    <message>
        <source>The graphics driver does not let a second thread draw.</source>
        <translation>グラフィックスドライバーが、別スレッドからの描画に対応していません。</translation>
    </message>
</context>
<context>
    <name>shaderscope::SceneCommands</name>
    <message>
        <source>S&amp;cene</source>
        <translation>シーン(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 の追加</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>描画(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Effect over the Canvas</source>
        <translation>キャンバス全体のエフェクト(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>クリア(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>プログラム(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Vertex Array</source>
        <translation>頂点配列(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Buffer</source>
        <translation>バッファー(&amp;B)</translation>
    </message>
    <message>
        <source>Ta&amp;rget</source>
        <translation>ターゲット(&amp;R)</translation>
    </message>
    <message>
        <source>Data &amp;Texture</source>
        <translation>データテクスチャ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Image, or Cube Map from Six…</source>
        <translation>画像、または 6 枚からキューブマップ(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>非表示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>名前を変更(&amp;R)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>複製(&amp;U)</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>上へ移動(&amp;P)</translation>
    </message>
    <message>
        <source>Move Dow&amp;n</source>
        <translation>下へ移動(&amp;N)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>削除(&amp;M)</translation>
    </message>
    <message>
        <source>Replace the Draw&apos;s &amp;Geometry</source>
        <translation>描画のジオメトリを置換(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Triangle</source>
        <translation>三角形(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quad</source>
        <translation>四角形(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>グリッド(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Cube</source>
        <translation>立方体(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>球(&amp;S)</translation>
    </message>
    <message>
        <source>T&amp;orus</source>
        <translation>トーラス(&amp;O)</translation>
    </message>
    <message>
        <source>From a &amp;Model…</source>
        <translation>モデルから(&amp;M)…</translation>
    </message>
    <message>
        <source>Replace Geometry</source>
        <translation>ジオメトリの置換</translation>
    </message>
    <message>
        <source>Take the Geometry of a Model</source>
        <translation>モデルのジオメトリの取り込み</translation>
    </message>
    <message>
        <source>Models (*.%1)</source>
        <translation>モデル (*.%1)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>The geometry was not replaced.</source>
        <translation>ジオメトリは置換されませんでした。</translation>
    </message>
    <message>
        <source>Choose an Image, or Six for a Cube Map</source>
        <translation>画像を 1 枚 (キューブマップには 6 枚) 選択</translation>
    </message>
    <message>
        <source>Images (*.%1)</source>
        <translation>画像 (*.%1)</translation>
    </message>
    <message>
        <source>No texture was made from %1.</source>
        <translation>%1 からテクスチャを作成できませんでした。</translation>
    </message>
    <message>
        <source>No texture was made.</source>
        <translation>テクスチャは作成されませんでした。</translation>
    </message>
    <message>
        <source>%1 is a %2. A sampler2D takes one image, and a samplerCube six.</source>
        <translation>%1 は %2 です。sampler2D には画像が 1 枚、samplerCube には 6 枚必要です。</translation>
    </message>
    <message>
        <source>Add Texture</source>
        <translation>テクスチャの追加</translation>
    </message>
    <message>
        <source>Feed %1</source>
        <translation>%1 にデータを供給</translation>
    </message>
</context>
<context>
    <name>shaderscope::StackEditor</name>
    <message>
        <source>Makes far things small. The field of view is in degrees; an aspect of 0 follows the canvas.</source>
        <translation>遠くのものを小さくします。視野角の単位は度です。縦横比が 0 の場合はキャンバスに合わせます。</translation>
    </message>
    <message>
        <source>Maps a box to clip space, without perspective.</source>
        <translation>遠近感を付けずに、直方体をクリップ空間に対応させます。</translation>
    </message>
    <message>
        <source>Puts the eye at one point, looking at another.</source>
        <translation>ある点に視点を置き、別の点に向けます。</translation>
    </message>
    <message>
        <source>Moves.</source>
        <translation>平行移動します。</translation>
    </message>
    <message>
        <source>Turns by an angle in degrees about an axis.</source>
        <translation>軸の周りに、指定した角度 (度) だけ回転します。</translation>
    </message>
    <message>
        <source>Stretches along each axis.</source>
        <translation>各軸に沿って拡大縮小します。</translation>
    </message>
    <message>
        <source>Maps pixels, counted from the top left, to clip space. A size of 0 follows the canvas.</source>
        <translation>左上から数えたピクセル座標をクリップ空間に対応させます。サイズが 0 の場合はキャンバスに合わせます。</translation>
    </message>
    <message>
        <source>Turns the product of the transforms above it into the matrix for normals.</source>
        <translation>これより上にある変換の積を、法線用の行列に変換します。</translation>
    </message>
    <message>
        <source>+ each second</source>
        <translation>+ 毎秒</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>Use the third row and column to translate 2D points, in place of z.</source>
        <translation>3 行目と 3 列目を、z の代わりに 2D の点の平行移動に使います。</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>%1 %2 each second</source>
        <translation>%1 %2 の毎秒の変化量</translation>
    </message>
    <message>
        <source>Hold &amp;Still</source>
        <translation>静止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Change with Time</source>
        <translation>時間とともに変化(&amp;C)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Add a transform. The last one in the stack is the first to move a vertex.</source>
        <translation>変換を追加します。スタックの最後の変換が、最初に頂点に適用されます。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
</context>
<context>
    <name>shaderscope::StatePanel</name>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体表示</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Solid arrows are bindings; dashed ones refer by number. Double-click a value to edit it.</source>
        <translation>実線の矢印はバインディング、破線は番号による参照です。値をダブルクリックすると編集できます。</translation>
    </message>
    <message>
        <source>The state appears when you press Play.</source>
        <translation>「再生」を押すとステートが表示されます。</translation>
    </message>
    <message>
        <source>Add a draw from the Scene menu, and its state appears here.</source>
        <translation>「シーン」メニューから描画を追加すると、そのステートがここに表示されます。</translation>
    </message>
    <message>
        <source>The draw &apos;%1&apos; is hidden, so no call is made for it.</source>
        <translation>描画 &apos;%1&apos; は非表示のため、呼び出しは行われません。</translation>
    </message>
    <message>
        <source>after call %1</source>
        <translation>(呼び出し %1 の後)</translation>
    </message>
    <message>
        <source>at the draw &apos;%1&apos;</source>
        <translation>(描画 &apos;%1&apos; の時点)</translation>
    </message>
    <message>
        <source>Export the Diagram</source>
        <translation>図のエクスポート</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG 画像 (*.svg)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存しています…</translation>
    </message>
    <message>
        <source>The diagram was not exported.</source>
        <translation>図はエクスポートされませんでした。</translation>
    </message>
</context>
<context>
    <name>shaderscope::StateTracker</name>
    <message>
        <source>The picture after call %1 of %2</source>
        <translation>呼び出し %1 / %2 の後の描画結果</translation>
    </message>
</context>
<context>
    <name>shaderscope::TexelView</name>
    <message>
        <source>Texels</source>
        <translation>テクセル</translation>
    </message>
</context>
<context>
    <name>shaderscope::TexturePanel</name>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Mip level</source>
        <translation>ミップレベル</translation>
    </message>
    <message>
        <source>Face or layer</source>
        <translation>面またはレイヤー</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Show in the Picture</source>
        <translation>プレビューに表示</translation>
    </message>
    <message>
        <source>There is no texture yet. Drop an image on the window, or add one from the Scene menu.</source>
        <translation>テクスチャはまだありません。画像をウィンドウにドロップするか、「シーン」メニューから追加してください。</translation>
    </message>
    <message>
        <source>There, its pixels have a history and can be traced.</source>
        <translation>プレビューでは、ピクセルの履歴を見たりトレースしたりできます。</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>全チャンネル</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>アルファ</translation>
    </message>
    <message>
        <source>Reload the image when its file changes, and save a link to it in place of its bytes.</source>
        <translation>ファイルが変更されたら画像を再読み込みし、画像データの代わりにファイルへのリンクを保存します。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 の編集</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>アルファ</translation>
    </message>
    <message>
        <source>Level %1: %2 × %3</source>
        <translation>レベル %1: %2 × %3</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>レイヤー %1</translation>
    </message>
    <message>
        <source>Texel (%1, %2): %3</source>
        <translation>テクセル (%1, %2): %3</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Its filters, wrap and flip are under Properties.</source>
        <translation>フィルター、ラップ、反転は「プロパティ」で設定します。</translation>
    </message>
    <message>
        <source>The value that shows as this. The texture does not change.</source>
        <translation>この色で表示する値です。テクスチャは変わりません。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>合わせる</translation>
    </message>
    <message>
        <source>Show the least value as black and the greatest as white. Press again to go back.</source>
        <translation>最小値を黒、最大値を白で表示します。もう一度押すと元に戻ります。</translation>
    </message>
    <message>
        <source>All faces</source>
        <translation>すべての面</translation>
    </message>
    <message>
        <source>%1, %2. t = 0 is at the top.</source>
        <translation>%1、%2。t = 0 は上端です。</translation>
    </message>
    <message>
        <source>%1, %2. t = 0 is at the bottom.</source>
        <translation>%1、%2。t = 0 は下端です。</translation>
    </message>
</context>
<context>
    <name>shaderscope::TimingPanel</name>
    <message>
        <source>GPU time</source>
        <translation>GPU 時間</translation>
    </message>
    <message>
        <source>Pass and step</source>
        <translation>パスとステップ</translation>
    </message>
    <message>
        <source>GPU time, ms</source>
        <translation>GPU 時間 (ms)</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>To the canvas</source>
        <translation>キャンバスへ</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>%1 へ</translation>
    </message>
    <message>
        <source>The canvas&apos;s own clear and antialiasing</source>
        <translation>キャンバス自体のクリアとアンチエイリアス</translation>
    </message>
    <message>
        <source>%1 ms a frame</source>
        <translation>%1 ms/フレーム</translation>
    </message>
</context>
<context>
    <name>shaderscope::ToyTools</name>
    <message>
        <source>Shadertoy &amp;Tabs</source>
        <translation>Shadertoy タブ(&amp;T)</translation>
    </message>
    <message>
        <source>Add or remove a Shadertoy tab</source>
        <translation>Shadertoy タブの追加または削除</translation>
    </message>
    <message>
        <source>Take Out the Paste</source>
        <translation>貼り付けの取り消し</translation>
    </message>
    <message>
        <source>This is from Shadertoy, and needs a session of its own.</source>
        <translation>これは Shadertoy のコードなので、専用のセッションが必要です。</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 の削除</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 の追加</translation>
    </message>
</context>
<context>
    <name>shaderscope::TracePanel</name>
    <message>
        <source>What is traced</source>
        <translation>トレース対象</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>コールスタック</translation>
    </message>
    <message>
        <source>First Step</source>
        <translation>最初のステップ</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>ステップバック</translation>
    </message>
    <message>
        <source>Step Over</source>
        <translation>ステップオーバー</translation>
    </message>
    <message>
        <source>Step Into</source>
        <translation>ステップイン</translation>
    </message>
    <message>
        <source>Step Out</source>
        <translation>ステップアウト</translation>
    </message>
    <message>
        <source>Run to the Cursor&apos;s Line</source>
        <translation>カーソル行まで実行</translation>
    </message>
    <message>
        <source>Last Step</source>
        <translation>最後のステップ</translation>
    </message>
    <message>
        <source>Select a vertex, in the Vertices table or in a pixel&apos;s triangle, to step through its shader.</source>
        <translation>「頂点」の表またはピクセルの三角形で頂点を選択すると、そのシェーダーをステップ実行できます。</translation>
    </message>
    <message>
        <source>Click the picture to step through a pixel&apos;s shader.</source>
        <translation>プレビューをクリックすると、そのピクセルのシェーダーをステップ実行できます。</translation>
    </message>
    <message>
        <source>%1, from before the error</source>
        <translation>%1 (エラー発生前)</translation>
    </message>
    <message>
        <source>of vertex %1 of &apos;%2&apos;</source>
        <translation>(&apos;%2&apos; の頂点 %1)</translation>
    </message>
    <message>
        <source>of the pixel (%1, %2) of &apos;%3&apos;</source>
        <translation>(&apos;%3&apos; のピクセル (%1, %2))</translation>
    </message>
    <message>
        <source>The shader does nothing.</source>
        <translation>シェーダーは何も実行しません。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1、%2 行目</translation>
    </message>
</context>
<context>
    <name>shaderscope::TransportBar</name>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>再生/一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rewind</source>
        <translation>巻き戻し(&amp;R)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>コマ戻し(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>コマ送り(&amp;F)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>The time that the last frame took to draw</source>
        <translation>直前のフレームの描画にかかった時間</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>shaderscope::TunePopup</name>
    <message>
        <source>Make a Uniform of It…</source>
        <translation>ユニフォームに変換…</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Saturation and brightness</source>
        <translation>彩度と明度</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
</context>
<context>
    <name>shaderscope::Tuner</name>
    <message>
        <source>Change %1</source>
        <translation>%1 の変更</translation>
    </message>
    <message>
        <source>Put the cursor on a number, a vec2 of numbers or a color.</source>
        <translation>数値、数値だけの vec2、または色にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>Make a Uniform</source>
        <translation>ユニフォームに変換</translation>
    </message>
    <message>
        <source>The name of the uniform that takes the place of %1:</source>
        <translation>%1 を置き換えるユニフォームの名前:</translation>
    </message>
</context>
<context>
    <name>shaderscope::TurnPlot</name>
    <message>
        <source>%1, written once%2</source>
        <translation>%1、書き込み 1 回%2</translation>
    </message>
    <message>
        <source>%1, written %2 times</source>
        <translation>%1、書き込み %2 回</translation>
    </message>
    <message>
        <source>%1; NaN or infinite in %2</source>
        <translation>%1、うち %2 回は NaN または無限大</translation>
    </message>
    <message>
        <source>Choose a variable to plot it over a loop&apos;s turns.</source>
        <translation>変数を選ぶと、ループの反復ごとの値がグラフで表示されます。</translation>
    </message>
</context>
<context>
    <name>shaderscope::UniformRow</name>
    <message>
        <source>Time in seconds</source>
        <translation>時間 (秒)</translation>
    </message>
    <message>
        <source>Time since last frame</source>
        <translation>前のフレームからの時間</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>Mouse, from 0 to 1</source>
        <translation>マウス (0 ～ 1)</translation>
    </message>
    <message>
        <source>Mouse, as on Shadertoy</source>
        <translation>マウス (Shadertoy 形式)</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>フレーム番号</translation>
    </message>
    <message>
        <source>Canvas size</source>
        <translation>キャンバスのサイズ</translation>
    </message>
    <message>
        <source>Mouse position</source>
        <translation>マウスの位置</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Model (identity)</source>
        <translation>モデル (単位行列)</translation>
    </message>
    <message>
        <source>Camera view</source>
        <translation>カメラのビュー</translation>
    </message>
    <message>
        <source>Camera projection</source>
        <translation>カメラの投影</translation>
    </message>
    <message>
        <source>Camera view × model</source>
        <translation>カメラのビュー × モデル</translation>
    </message>
    <message>
        <source>Camera projection × view</source>
        <translation>カメラの投影 × ビュー</translation>
    </message>
    <message>
        <source>Camera normal matrix</source>
        <translation>カメラの法線行列</translation>
    </message>
    <message>
        <source>Camera position</source>
        <translation>カメラの位置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Transform stack</source>
        <translation>変換スタック</translation>
    </message>
    <message>
        <source>Texture size</source>
        <translation>テクスチャのサイズ</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>What feeds this uniform</source>
        <translation>このユニフォームの値の供給元</translation>
    </message>
    <message>
        <source>Load an Image…</source>
        <translation>画像を読み込む…</translation>
    </message>
    <message>
        <source>Pick a Color…</source>
        <translation>色を選択…</translation>
    </message>
    <message>
        <source>Camera projection × view × model</source>
        <translation>カメラの投影 × ビュー × モデル</translation>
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
        <translation>ここに画像をドロップ</translation>
    </message>
    <message>
        <source>reads &apos;%1&apos;</source>
        <translation>&apos;%1&apos; を読み取り</translation>
    </message>
    <message>
        <source>Uniforms belong to a draw, and this session has none.</source>
        <translation>ユニフォームは描画に属しますが、このセッションには描画がありません。</translation>
    </message>
    <message>
        <source>The uniforms appear when you press Play.</source>
        <translation>「再生」を押すとユニフォームが表示されます。</translation>
    </message>
    <message>
        <source>The uniforms appear once the shaders compile.</source>
        <translation>シェーダーのコンパイルに成功すると、ユニフォームが表示されます。</translation>
    </message>
    <message>
        <source>Declare a uniform in a shader, such as
uniform float amount;
and its control appears here.</source>
        <translation>シェーダーで
uniform float amount;
のようにユニフォームを宣言すると、そのコントロールがここに表示されます。</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 uniforms.</source>
        <translation>%2 個のユニフォームのうち、最初の %1 個を表示しています。</translation>
    </message>
    <message>
        <source>of the draw &apos;%1&apos;</source>
        <translation>(描画 &apos;%1&apos;)</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 の変更</translation>
    </message>
</context>
<context>
    <name>shaderscope::VariableTree</name>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Locals</source>
        <translation>ローカル</translation>
    </message>
    <message>
        <source>Globals</source>
        <translation>グローバル</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>ユニフォーム</translation>
    </message>
    <message>
        <source>not followed past the first %1</source>
        <translation>追跡は最初の %1 個まで</translation>
    </message>
</context>
<context>
    <name>shaderscope::VertexModel</name>
    <message>
        <source>stored</source>
        <translation>格納値</translation>
    </message>
    <message>
        <source>received</source>
        <translation>入力値</translation>
    </message>
    <message>
        <source>clip space</source>
        <translation>クリップ空間</translation>
    </message>
    <message>
        <source>output</source>
        <translation>出力</translation>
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
        <translation>ウィンドウ
ピクセル、深度</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>%1 stores %2 numbers for each vertex, not %3.</source>
        <translation>%1 が頂点ごとに格納する数値は、%3 個ではなく %2 個です。</translation>
    </message>
    <message>
        <source>The rows count the vertices in the order in which they are drawn.</source>
        <translation>行は描画される順に頂点を数えます。</translation>
    </message>
    <message>
        <source>Which vertex of the buffers this row reads.</source>
        <translation>この行がバッファーのどの頂点を読むか。</translation>
    </message>
    <message>
        <source>Whether the vertex is clipped, and whether the triangle that it ends faces front or back.</source>
        <translation>頂点がクリップされるかどうか、およびその頂点で終わる三角形が表向きか裏向きか。</translation>
    </message>
    <message>
        <source>input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of plain numbers.</source>
        <translation>「%1」は単純な数値の並びではありません。</translation>
    </message>
</context>
<context>
    <name>shaderscope::VertexOverlay</name>
    <message>
        <source>Show &amp;Wireframe</source>
        <translation>ワイヤーフレームを表示(&amp;W)</translation>
    </message>
    <message>
        <source>Show Vertex &amp;Numbers</source>
        <translation>頂点番号を表示(&amp;N)</translation>
    </message>
    <message>
        <source>Show Win&amp;ding</source>
        <translation>巻き順を表示(&amp;D)</translation>
    </message>
    <message>
        <source>front</source>
        <translation>表</translation>
    </message>
    <message>
        <source>back</source>
        <translation>裏</translation>
    </message>
    <message>
        <source>Only the first part of this draw is marked.</source>
        <translation>この描画の最初の部分にだけ印を付けています。</translation>
    </message>
</context>
<context>
    <name>shaderscope::VertexPanel</name>
    <message>
        <source>instance</source>
        <translation>インスタンス</translation>
    </message>
    <message>
        <source>Select a draw under Scene, or add one, to see its vertices.</source>
        <translation>頂点を表示するには、「シーン」で描画を選択するか追加してください。</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 の編集</translation>
    </message>
    <message>
        <source>of the draw &apos;%1&apos;</source>
        <translation>(描画 &apos;%1&apos;)</translation>
    </message>
    <message>
        <source>The vertex shader did not run. %1</source>
        <translation>頂点シェーダーは実行されませんでした。%1</translation>
    </message>
</context>
<context>
    <name>shaderscope::Viewport</name>
    <message>
        <source>Picture</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Move Camera</source>
        <translation>カメラの移動</translation>
    </message>
</context>
<context>
    <name>shaderscope::ViewportPanel</name>
    <message>
        <source>&amp;Picture</source>
        <translation>プレビュー(&amp;P)</translation>
    </message>
    <message>
        <source>The canvas or the target that is shown</source>
        <translation>表示するキャンバスまたはターゲット</translation>
    </message>
    <message>
        <source>Canvas size and settings</source>
        <translation>キャンバスのサイズと設定</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全画面表示(&amp;U)</translation>
    </message>
    <message>
        <source>C&amp;opy Picture</source>
        <translation>画像をコピー(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save Picture…</source>
        <translation>画像を保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Zoom Out</source>
        <translation>縮小(&amp;Z)</translation>
    </message>
    <message>
        <source>Fi&amp;t</source>
        <translation>全体表示(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Actual Pixels</source>
        <translation>等倍表示(&amp;A)</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Fill: %1 × %2</source>
        <translation>自動: %1 × %2</translation>
    </message>
    <message>
        <source>Fixed: %1 × %2</source>
        <translation>固定: %1 × %2</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存しています…</translation>
    </message>
    <message>
        <source>Nothing has been drawn yet.</source>
        <translation>まだ何も描画されていません。</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>画像は保存されませんでした。</translation>
    </message>
</context>
<context>
    <name>shaderscope::Workspace</name>
    <message>
        <source>Editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Add to the scene</source>
        <translation>シーンに追加</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>The graphics driver gives no context for this view.</source>
        <translation>グラフィックスドライバーから、このビュー用のコンテキストを取得できません。</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>ユニフォーム</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>バッファー</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>ジオメトリ</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>State</source>
        <translation>ステート</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>トレース</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>プローブ</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>処理時間</translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation>トレース(&amp;T)</translation>
    </message>
    <message>
        <source>Pro&amp;be the Variable at the Cursor</source>
        <translation>カーソル位置の変数をプローブ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Write Layout</source>
        <translation>コーディング用レイアウト(&amp;W)</translation>
    </message>
    <message>
        <source>V&amp;ertices Layout</source>
        <translation>頂点用レイアウト(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;State Layout</source>
        <translation>ステート用レイアウト(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Debug Layout</source>
        <translation>デバッグ用レイアウト(&amp;D)</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>パネル(&amp;A)</translation>
    </message>
</context>
</TS>
