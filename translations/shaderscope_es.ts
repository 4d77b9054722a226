<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Examples</name>
    <message>
        <source>A rectangle colored from normalized bytes</source>
        <translation>Un rectángulo coloreado con bytes normalizados</translation>
    </message>
    <message>
        <source>A cube from one interleaved buffer</source>
        <translation>Un cubo a partir de un búfer intercalado</translation>
    </message>
    <message>
        <source>A mirror ball in a cube map</source>
        <translation>Una esfera de espejo en un mapa cúbico</translation>
    </message>
    <message>
        <source>Ripples: a simulation that feeds on its last frame</source>
        <translation>Ondas: una simulación que se alimenta de su último fotograma</translation>
    </message>
    <message>
        <source>The missing kite</source>
        <translation>La cometa desaparecida</translation>
    </message>
    <message>
        <source>This should show an orange kite. Why is the canvas empty?</source>
        <translation>Debería verse una cometa naranja. ¿Por qué está vacío el lienzo?</translation>
    </message>
    <message>
        <source>The white flag</source>
        <translation>La bandera blanca</translation>
    </message>
    <message>
        <source>This flag should fade from green to blue. Why is it white?</source>
        <translation>Esta bandera debería pasar del verde al azul. ¿Por qué es blanca?</translation>
    </message>
    <message>
        <source>The black tile</source>
        <translation>La baldosa negra</translation>
    </message>
    <message>
        <source>This tile should show a checkerboard. Why is it black?</source>
        <translation>Esta baldosa debería mostrar un tablero de ajedrez. ¿Por qué es negra?</translation>
    </message>
    <message>
        <source>The lost mountain</source>
        <translation>La montaña perdida</translation>
    </message>
    <message>
        <source>This should show a gray peak, and every vertex is in view. Where do its pixels go?</source>
        <translation>Debería verse un pico gris, y todos los vértices están a la vista. ¿Adónde van sus píxeles?</translation>
    </message>
    <message>
        <source>The sail out of sight</source>
        <translation>La vela que no se ve</translation>
    </message>
    <message>
        <source>This should show a white sail, three units from the camera. Where is it?</source>
        <translation>Debería verse una vela blanca, a tres unidades de la cámara. ¿Dónde está?</translation>
    </message>
    <message>
        <source>One triangle</source>
        <translation>Un triángulo</translation>
    </message>
    <message>
        <source>A blur and an edge filter, pass by pass</source>
        <translation>Un desenfoque y un filtro de bordes, pasada a pasada</translation>
    </message>
    <message>
        <source>121 boxes in one draw</source>
        <translation>121 cajas en un solo dibujo</translation>
    </message>
    <message>
        <source>Ambient, diffuse and specular light</source>
        <translation>Luz ambiental, difusa y especular</translation>
    </message>
    <message>
        <source>Twelve vertices as points and lines</source>
        <translation>Doce vértices como puntos y líneas</translation>
    </message>
    <message>
        <source>Ray marching, as on Shadertoy</source>
        <translation>Ray marching, como en Shadertoy</translation>
    </message>
    <message>
        <source>Shadows from a depth texture</source>
        <translation>Sombras con una textura de profundidad</translation>
    </message>
    <message>
        <source>A textured cube that turns</source>
        <translation>Un cubo con textura que gira</translation>
    </message>
    <message>
        <source>Two draws that share their buffers</source>
        <translation>Dos dibujos que comparten sus búferes</translation>
    </message>
    <message>
        <source>Color from clip space, interpolated</source>
        <translation>Color del espacio de recorte, interpolado</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Everything that WebGL draws starts as numbers in a buffer. Follow three corners from there to the screen. Ctrl+Z undoes any change that you make.</source>
        <translation>Todo lo que WebGL dibuja empieza como números en un búfer. Sigue tres esquinas desde ahí hasta la pantalla. Ctrl+Z deshace cualquier cambio que hagas.</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Búfer</translation>
    </message>
    <message>
        <source>A buffer is only bytes. These are six floats: x and y for three corners. Type 0.5 over the first -1, and watch the corner move.</source>
        <translation>Un búfer no es más que bytes. Estos son seis floats: x e y de tres esquinas. Escribe 0.5 sobre el primer -1 y mira cómo se mueve la esquina.</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Atributo</translation>
    </message>
    <message>
        <source>An attribute says how the shader reads the buffer: here two floats for each vertex. Set its size to 1, and each vertex gets one number, as x, with y at 0.</source>
        <translation>Un atributo indica cómo lee el shader el búfer: aquí, dos floats por vértice. Cambia su size a 1 y cada vértice recibirá un solo número, como x, con y en 0.</translation>
    </message>
    <message>
        <source>Vertex shader</source>
        <translation>Shader de vértices</translation>
    </message>
    <message>
        <source>The vertex shader runs once for each vertex and sets `gl_Position`. The canvas spans -1 to 1. Write `position * 0.5` for `position`.</source>
        <translation>El shader de vértices se ejecuta una vez por vértice y asigna `gl_Position`. El lienzo va de -1 a 1. Escribe `position * 0.5` en lugar de `position`.</translation>
    </message>
    <message>
        <source>This table has what went into the vertex shader and what came out. Click a row to mark that vertex in the picture.</source>
        <translation>Esta tabla muestra lo que entró en el shader de vértices y lo que salió. Haz clic en una fila para marcar ese vértice en la imagen.</translation>
    </message>
    <message>
        <source>Fragment shader</source>
        <translation>Shader de fragmentos</translation>
    </message>
    <message>
        <source>The fragment shader runs once for each pixel that the triangle covers, and gives its color. Press Ctrl+K to pick another.</source>
        <translation>El shader de fragmentos se ejecuta una vez por cada píxel que cubre el triángulo y le da su color. Pulsa Ctrl+K para elegir otro.</translation>
    </message>
    <message>
        <source>The vertex shader runs three times, yet thousands of pixels get colors of their own. See what happens in between.</source>
        <translation>El shader de vértices se ejecuta tres veces, pero miles de píxeles reciben su propio color. Mira lo que ocurre entre una cosa y otra.</translation>
    </message>
    <message>
        <source>Varyings</source>
        <translation>Varyings</translation>
    </message>
    <message>
        <source>A varying carries a value from each vertex towards the pixels. Change one 0.5 here: hold Ctrl and drag the number.</source>
        <translation>Un varying lleva un valor desde cada vértice hacia los píxeles. Cambia aquí un 0.5: mantén pulsada Ctrl y arrastra el número.</translation>
    </message>
    <message>
        <source>Rasterizing</source>
        <translation>Rasterización</translation>
    </message>
    <message>
        <source>The rasterizer finds the pixels whose centers lie in the triangle, and blends the three values by nearness. Click near a corner in the picture, then in the middle, and compare the weights.</source>
        <translation>El rasterizador busca los píxeles cuyo centro está en el triángulo y mezcla los tres valores según la cercanía. Haz clic en la imagen cerca de una esquina, luego en el centro, y compara los pesos.</translation>
    </message>
    <message>
        <source>Here the blend arrives. Write `floor(v_color * 8.0) / 8.0` for `v_color` to see it in steps.</source>
        <translation>Aquí llega la mezcla. Escribe `floor(v_color * 8.0) / 8.0` en lugar de `v_color` para verla escalonada.</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrices</translation>
    </message>
    <message>
        <source>One matrix moves all three corners. Drag the angle of its `rotate` step. The colors stay in place, since they come from the position on the canvas.</source>
        <translation>Una matriz mueve las tres esquinas. Arrastra el ángulo de su paso `rotate`. Los colores no se mueven, porque vienen de la posición en el lienzo.</translation>
    </message>
    <message>
        <source>A buffer can hold smaller numbers than floats. Here each color takes four bytes.</source>
        <translation>Un búfer puede guardar números más pequeños que los floats. Aquí cada color ocupa cuatro bytes.</translation>
    </message>
    <message>
        <source>Each row is red, green, blue and alpha, from 0 to 255. Type 0 over the first 230.</source>
        <translation>Cada fila es rojo, verde, azul y alfa, de 0 a 255. Escribe 0 sobre el primer 230.</translation>
    </message>
    <message>
        <source>`a_color` is normalized, so 255 reaches the shader as 1.0. Turn that off: every channel is then far above 1, and the colors burn out to white.</source>
        <translation>`a_color` está normalizado, así que 255 llega al shader como 1.0. Desactiva esa opción: todos los canales quedan muy por encima de 1 y los colores se saturan hasta el blanco.</translation>
    </message>
    <message>
        <source>A solid needs depth, and a way to leave out the faces that look away. This cube also keeps positions and colors in one buffer.</source>
        <translation>Un sólido necesita profundidad y una forma de omitir las caras que están de espaldas. Este cubo, además, guarda posiciones y colores en un solo búfer.</translation>
    </message>
    <message>
        <source>Both attributes step 24 bytes from one vertex to the next. `aColor` starts 12 bytes in. Set its offset to 0, and it reads the positions as colors.</source>
        <translation>Ambos atributos avanzan 24 bytes de un vértice al siguiente. `aColor` empieza en el byte 12. Cambia su offset a 0 y leerá las posiciones como colores.</translation>
    </message>
    <message>
        <source>Indices let two triangles share a vertex. Each row is a triangle. Swap two numbers in the first: it now winds the other way, and is culled.</source>
        <translation>Los índices permiten que dos triángulos compartan un vértice. Cada fila es un triángulo. Intercambia dos números de la primera: ahora gira en sentido contrario y el culling lo omite.</translation>
    </message>
    <message>
        <source>Depth and culling</source>
        <translation>Profundidad y culling</translation>
    </message>
    <message>
        <source>Culling drops triangles that face away. Set the culled face to `FRONT` to look at the inside. Then turn culling off: the depth test still keeps the nearest face.</source>
        <translation>El culling omite los triángulos que están de espaldas. Cambia la cara omitida a `FRONT` para ver el interior. Luego desactiva el culling: la prueba de profundidad sigue conservando la cara más cercana.</translation>
    </message>
    <message>
        <source>One triangle is drawn twice. Only a matrix differs between the two draws.</source>
        <translation>Un triángulo se dibuja dos veces. Los dos dibujos solo difieren en una matriz.</translation>
    </message>
    <message>
        <source>Read the stack from the bottom: `translate` places the model, `lookAt` is the camera, and `perspective` the lens. Drag `translate`&apos;s z to push this triangle away.</source>
        <translation>Lee la pila desde abajo: `translate` coloca el modelo, `lookAt` es la cámara y `perspective`, la lente. Arrastra la z de `translate` para alejar este triángulo.</translation>
    </message>
    <message>
        <source>This is the other draw, with a matrix of its own. Drag its field of view, and only this triangle changes.</source>
        <translation>Este es el otro dibujo, con su propia matriz. Arrastra su campo de visión (fov) y solo cambiará este triángulo.</translation>
    </message>
    <message>
        <source>The matrix gives x, y, z and w. The GPU then divides by w, which makes far things small. Write 2.0 for this 1.0, and see the triangles shrink.</source>
        <translation>La matriz da x, y, z y w. Luego la GPU divide entre w, lo que empequeñece lo lejano. Escribe 2.0 en lugar de este 1.0 y mira cómo se encogen los triángulos.</translation>
    </message>
    <message>
        <source>See how an image gets onto a cube. For the very first steps, open &quot;One triangle&quot; in the gallery.</source>
        <translation>Mira cómo llega una imagen a un cubo. Para los primeros pasos, abre &quot;Un triángulo&quot; en la galería.</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturas</translation>
    </message>
    <message>
        <source>A texture is a grid of colors, with smaller copies for when it is far away. Drop an image file on the window to use your own.</source>
        <translation>Una textura es una cuadrícula de colores, con copias más pequeñas para cuando está lejos. Suelta un archivo de imagen en la ventana para usar la tuya.</translation>
    </message>
    <message>
        <source>Each vertex names a place on the texture, from 0 to 1. Type 0.5 over a 1, and the image stretches on that face.</source>
        <translation>Cada vértice indica un lugar de la textura, de 0 a 1. Escribe 0.5 sobre un 1 y la imagen se estirará en esa cara.</translation>
    </message>
    <message>
        <source>Each pixel looks up its blend of those places. Write `vTexCoord * 3.0` here, and the image repeats.</source>
        <translation>Cada píxel consulta su mezcla de esos lugares. Escribe aquí `vTexCoord * 3.0` y la imagen se repetirá.</translation>
    </message>
    <message>
        <source>The sampler decides what lies beyond 1, and between texels. Set `wrapS` to `CLAMP_TO_EDGE`, or `magFilter` to `NEAREST`.</source>
        <translation>El sampler decide qué hay más allá de 1 y entre los téxeles. Cambia `wrapS` a `CLAMP_TO_EDGE`, o `magFilter` a `NEAREST`.</translation>
    </message>
    <message>
        <source>%1 Then undo that with Ctrl+Z.</source>
        <translation>%1 Luego deshazlo con Ctrl+Z.</translation>
    </message>
    <message>
        <source>This table has the stored bytes beside what the shader received from them.</source>
        <translation>Esta tabla muestra los bytes almacenados junto a lo que el shader recibió de ellos.</translation>
    </message>
    <message>
        <source>With culling off, turn the depth test off too. Each face now paints over the ones before it, near or far.</source>
        <translation>Con el culling desactivado, desactiva también la prueba de profundidad. Ahora cada cara tapa a las anteriores, esté cerca o lejos.</translation>
    </message>
    <message>
        <source>Click the cube. This list has each triangle that reached the pixel. Without the depth test, the last one wins.</source>
        <translation>Haz clic en el cubo. Esta lista muestra cada triángulo que llegó al píxel. Sin la prueba de profundidad, gana el último.</translation>
    </message>
    <message>
        <source>`uModel` turns the cube and moves it away, and `uProjection` is the lens. In the `rotate` step, drag the angle that is added each second.</source>
        <translation>`uModel` gira el cubo y lo aleja, y `uProjection` es la lente. En el paso `rotate`, arrastra el ángulo que se suma cada segundo.</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Turns degrees into radians.</source>
        <translation>Convierte grados en radianes.</translation>
    </message>
    <message>
        <source>Turns radians into degrees.</source>
        <translation>Convierte radianes en grados.</translation>
    </message>
    <message>
        <source>The sine of an angle in radians: a wave from -1 to 1 that repeats every 2π.</source>
        <translation>El seno de un ángulo en radianes: una onda de -1 a 1 que se repite cada 2π.</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians: the same wave as sin, starting at 1.</source>
        <translation>El coseno de un ángulo en radianes: la misma onda que sin, pero empieza en 1.</translation>
    </message>
    <message>
        <source>The tangent of an angle in radians: sin divided by cos.</source>
        <translation>La tangente de un ángulo en radianes: sin dividido entre cos.</translation>
    </message>
    <message>
        <source>The angle whose sine is x. Undefined outside -1 to 1.</source>
        <translation>El ángulo cuyo seno es x. Indefinido fuera del intervalo de -1 a 1.</translation>
    </message>
    <message>
        <source>The angle whose cosine is x. Undefined outside -1 to 1.</source>
        <translation>El ángulo cuyo coseno es x. Indefinido fuera del intervalo de -1 a 1.</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), from -π to π, or the angle of a slope. Undefined at (0, 0).</source>
        <translation>El ángulo del punto (x, y), de -π a π, o el ángulo de una pendiente. Indefinido en (0, 0).</translation>
    </message>
    <message>
        <source>The hyperbolic sine or cosine. Both grow as fast as exp.</source>
        <translation>El seno o el coseno hiperbólico. Ambos crecen tan rápido como exp.</translation>
    </message>
    <message>
        <source>An S-shaped curve from -1 to 1, often used to tame bright colors.</source>
        <translation>Una curva en S de -1 a 1, que suele usarse para atenuar colores brillantes.</translation>
    </message>
    <message>
        <source>The inverse of a hyperbolic function.</source>
        <translation>La inversa de una función hiperbólica.</translation>
    </message>
    <message>
        <source>x to the power of y. Undefined for a negative x, even when y is whole.</source>
        <translation>x elevado a y. Indefinido si x es negativo, aunque y sea entero.</translation>
    </message>
    <message>
        <source>e to the power of x.</source>
        <translation>e elevado a x.</translation>
    </message>
    <message>
        <source>The natural logarithm. Undefined unless x is above 0.</source>
        <translation>El logaritmo natural. Indefinido si x no es mayor que 0.</translation>
    </message>
    <message>
        <source>2 to the power of x.</source>
        <translation>2 elevado a x.</translation>
    </message>
    <message>
        <source>The logarithm to base 2. Undefined unless x is above 0.</source>
        <translation>El logaritmo en base 2. Indefinido si x no es mayor que 0.</translation>
    </message>
    <message>
        <source>The square root. Undefined for a negative x.</source>
        <translation>La raíz cuadrada. Indefinida si x es negativo.</translation>
    </message>
    <message>
        <source>1 divided by the square root. Undefined unless x is above 0.</source>
        <translation>1 dividido entre la raíz cuadrada. Indefinido si x no es mayor que 0.</translation>
    </message>
    <message>
        <source>x without its sign.</source>
        <translation>x sin su signo.</translation>
    </message>
    <message>
        <source>-1, 0 or 1, as x is negative, zero or positive.</source>
        <translation>-1, 0 o 1, según x sea negativo, cero o positivo.</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>Redondea hacia abajo a un entero.</translation>
    </message>
    <message>
        <source>Rounds up to a whole number.</source>
        <translation>Redondea hacia arriba a un entero.</translation>
    </message>
    <message>
        <source>Rounds toward zero.</source>
        <translation>Redondea hacia cero.</translation>
    </message>
    <message>
        <source>The nearest whole number. A half may go either way.</source>
        <translation>El entero más cercano. En caso de empate, puede ser cualquiera de los dos.</translation>
    </message>
    <message>
        <source>The nearest whole number. A half goes to the even one.</source>
        <translation>El entero más cercano. En caso de empate, el par.</translation>
    </message>
    <message>
        <source>What is left of x above floor(x): a ramp from 0 to 1 that repeats.</source>
        <translation>Lo que queda de x por encima de floor(x): una rampa de 0 a 1 que se repite.</translation>
    </message>
    <message>
        <source>The remainder of x divided by y. It has the sign of y, so it repeats evenly through zero.</source>
        <translation>El resto de dividir x entre y. Tiene el signo de y, así que se repite igual al pasar por cero.</translation>
    </message>
    <message>
        <source>Splits x into its fraction, which it returns, and its whole part.</source>
        <translation>Separa x en su parte fraccionaria, que devuelve, y su parte entera.</translation>
    </message>
    <message>
        <source>The smaller of the two, for each component.</source>
        <translation>El menor de los dos, para cada componente.</translation>
    </message>
    <message>
        <source>The larger of the two, for each component.</source>
        <translation>El mayor de los dos, para cada componente.</translation>
    </message>
    <message>
        <source>Keeps x between low and high.</source>
        <translation>Mantiene x entre low y high.</translation>
    </message>
    <message>
        <source>Blends two values: the first at a share of 0, and the second at 1.</source>
        <translation>Mezcla dos valores: el primero con una proporción de 0 y el segundo con 1.</translation>
    </message>
    <message>
        <source>0 while x is below the edge, and 1 from there on.</source>
        <translation>0 mientras x está por debajo del umbral, y 1 a partir de ahí.</translation>
    </message>
    <message>
        <source>Eases from 0 to 1 as x goes from start to end. Undefined unless start is below end.</source>
        <translation>Pasa suavemente de 0 a 1 mientras x va de start a end. Indefinido si start no es menor que end.</translation>
    </message>
    <message>
        <source>Whether x is not a number. Some drivers always say false.</source>
        <translation>Indica si x no es un número. Algunos controladores siempre dan false.</translation>
    </message>
    <message>
        <source>Whether x is infinite, of either sign.</source>
        <translation>Indica si x es infinito, de cualquier signo.</translation>
    </message>
    <message>
        <source>The bits of a float, read as an integer.</source>
        <translation>Los bits de un float, leídos como un entero.</translation>
    </message>
    <message>
        <source>The bits of an integer, read as a float.</source>
        <translation>Los bits de un entero, leídos como un float.</translation>
    </message>
    <message>
        <source>Two numbers from -1 to 1, into or out of the halves of a uint.</source>
        <translation>Dos números de -1 a 1, hacia o desde las mitades de un uint.</translation>
    </message>
    <message>
        <source>Two numbers from 0 to 1, into or out of the halves of a uint.</source>
        <translation>Dos números de 0 a 1, hacia o desde las mitades de un uint.</translation>
    </message>
    <message>
        <source>Two 16-bit floats, into or out of the halves of a uint.</source>
        <translation>Dos floats de 16 bits, hacia o desde las mitades de un uint.</translation>
    </message>
    <message>
        <source>How long a vector is.</source>
        <translation>La longitud de un vector.</translation>
    </message>
    <message>
        <source>How far apart two points are.</source>
        <translation>La distancia entre dos puntos.</translation>
    </message>
    <message>
        <source>The sum of the products of the components. For unit vectors, the cosine of the angle between them.</source>
        <translation>La suma de los productos de los componentes. Con vectores unitarios, el coseno del ángulo que forman.</translation>
    </message>
    <message>
        <source>A vector at right angles to both, as long as the area that they span.</source>
        <translation>Un vector perpendicular a ambos, cuya longitud es el área que abarcan.</translation>
    </message>
    <message>
        <source>The same direction with a length of 1. Undefined for a zero vector.</source>
        <translation>La misma dirección con longitud 1. Indefinido para un vector nulo.</translation>
    </message>
    <message>
        <source>The normal, turned around unless the reference faces the ray.</source>
        <translation>La normal, invertida salvo que la referencia mire hacia el rayo.</translation>
    </message>
    <message>
        <source>A ray&apos;s direction after it bounces off a surface. The normal must have a length of 1.</source>
        <translation>La dirección de un rayo tras rebotar en una superficie. La normal debe tener longitud 1.</translation>
    </message>
    <message>
        <source>A ray&apos;s direction after it bends into a material, or zero if it cannot enter. Both vectors must have a length of 1.</source>
        <translation>La dirección de un rayo tras desviarse al entrar en un material, o cero si no puede entrar. Ambos vectores deben tener longitud 1.</translation>
    </message>
    <message>
        <source>Multiplies entry by entry, where * gives the matrix product.</source>
        <translation>Multiplica elemento a elemento, mientras que * da el producto de matrices.</translation>
    </message>
    <message>
        <source>The matrix of a column times a row.</source>
        <translation>La matriz que resulta de una columna por una fila.</translation>
    </message>
    <message>
        <source>Swaps rows and columns. For a pure rotation, that is its inverse.</source>
        <translation>Intercambia filas y columnas. En una rotación pura, es su inversa.</translation>
    </message>
    <message>
        <source>The factor by which a matrix scales volumes. It is negative if the matrix mirrors.</source>
        <translation>El factor por el que una matriz escala los volúmenes. Es negativo si la matriz refleja.</translation>
    </message>
    <message>
        <source>The matrix that undoes m. Undefined if its determinant is 0.</source>
        <translation>La matriz que deshace m. Indefinida si su determinante es 0.</translation>
    </message>
    <message>
        <source>Compares two vectors, with one answer for each component.</source>
        <translation>Compara dos vectores, con una respuesta por componente.</translation>
    </message>
    <message>
        <source>Whether at least one component is true.</source>
        <translation>Indica si al menos un componente es true.</translation>
    </message>
    <message>
        <source>Whether every component is true.</source>
        <translation>Indica si todos los componentes son true.</translation>
    </message>
    <message>
        <source>The opposite of each component.</source>
        <translation>Lo contrario de cada componente.</translation>
    </message>
    <message>
        <source>How much a value changes from this pixel to the one on its right.</source>
        <translation>Cuánto cambia un valor de este píxel al de su derecha.</translation>
    </message>
    <message>
        <source>How much a value changes from this pixel to the one above it.</source>
        <translation>Cuánto cambia un valor de este píxel al de arriba.</translation>
    </message>
    <message>
        <source>How much a value changes across one pixel, for edges that stay one pixel soft.</source>
        <translation>Cuánto cambia un valor a lo ancho de un píxel, para bordes con un suavizado constante de un píxel.</translation>
    </message>
    <message>
        <source>A texture&apos;s filtered color at coordinates from 0 to 1. A bias above 0 picks a blurrier mip level.</source>
        <translation>El color filtrado de una textura en coordenadas de 0 a 1. Un bias mayor que 0 elige un nivel mip más borroso.</translation>
    </message>
    <message>
        <source>A cube map&apos;s color in a direction.</source>
        <translation>El color de un mapa cúbico en una dirección.</translation>
    </message>
    <message>
        <source>Reads a texture after dividing the coordinates by their last component.</source>
        <translation>Lee una textura tras dividir las coordenadas entre su último componente.</translation>
    </message>
    <message>
        <source>Reads a texture at a mip level of your choice, where 0 is the sharpest.</source>
        <translation>Lee una textura en el nivel mip que elijas; 0 es el más nítido.</translation>
    </message>
    <message>
        <source>Reads a texture at the mip level for the given change of coordinates from pixel to pixel.</source>
        <translation>Lee una textura en el nivel mip que corresponde al cambio indicado de las coordenadas de un píxel a otro.</translation>
    </message>
    <message>
        <source>As the function without Offset in its name, but a constant number of texels further on.</source>
        <translation>Como la función sin Offset en el nombre, pero desplazada un número constante de téxeles.</translation>
    </message>
    <message>
        <source>One texel by its whole coordinates, with no filtering or wrapping.</source>
        <translation>Un téxel por sus coordenadas enteras, sin filtrado ni repetición.</translation>
    </message>
    <message>
        <source>The size of a mip level, in texels.</source>
        <translation>El tamaño de un nivel mip, en téxeles.</translation>
    </message>
    <message>
        <source>Where the vertex goes, in clip space. What is seen has x, y and z between -w and w.</source>
        <translation>Adónde va el vértice, en el espacio de recorte. Lo visible tiene x, y y z entre -w y w.</translation>
    </message>
    <message>
        <source>The width of a point, in pixels.</source>
        <translation>El ancho de un punto, en píxeles.</translation>
    </message>
    <message>
        <source>The index of this vertex.</source>
        <translation>El índice de este vértice.</translation>
    </message>
    <message>
        <source>The number of this instance, from 0.</source>
        <translation>El número de esta instancia, desde 0.</translation>
    </message>
    <message>
        <source>The middle of this pixel, from the bottom left. z is its depth, and w is 1 divided by the clip-space w.</source>
        <translation>El centro de este píxel, desde abajo a la izquierda. z es su profundidad, y w es 1 dividido entre la w del espacio de recorte.</translation>
    </message>
    <message>
        <source>Whether the triangle is seen from its front.</source>
        <translation>Indica si el triángulo se ve de frente.</translation>
    </message>
    <message>
        <source>The place within a point, from 0 to 1, starting at its top left.</source>
        <translation>El lugar dentro de un punto, de 0 a 1, desde su esquina superior izquierda.</translation>
    </message>
    <message>
        <source>The color that the shader gives this fragment.</source>
        <translation>El color que el shader da a este fragmento.</translation>
    </message>
    <message>
        <source>The colors for a target with several color textures.</source>
        <translation>Los colores para un destino con varias texturas de color.</translation>
    </message>
    <message>
        <source>Takes the place of the fragment&apos;s depth, from 0 to 1.</source>
        <translation>Sustituye la profundidad del fragmento, de 0 a 1.</translation>
    </message>
    <message>
        <source>The size of the canvas, in pixels.</source>
        <translation>El tamaño del lienzo, en píxeles.</translation>
    </message>
    <message>
        <source>The seconds that it has played.</source>
        <translation>Los segundos que lleva reproduciéndose.</translation>
    </message>
    <message>
        <source>The seconds since the last frame.</source>
        <translation>Los segundos desde el último fotograma.</translation>
    </message>
    <message>
        <source>Frames a second.</source>
        <translation>Fotogramas por segundo.</translation>
    </message>
    <message>
        <source>The number of this frame, from 0.</source>
        <translation>El número de este fotograma, desde 0.</translation>
    </message>
    <message>
        <source>xy is where the mouse was last dragged to, and zw where that drag began. z is positive while the button is held.</source>
        <translation>xy es el último punto al que se arrastró el ratón, y zw, donde empezó ese arrastre. z es positivo mientras se mantiene pulsado el botón.</translation>
    </message>
    <message>
        <source>The year, the month from 0, the day, and the seconds since midnight.</source>
        <translation>El año, el mes desde 0, el día y los segundos desde la medianoche.</translation>
    </message>
    <message>
        <source>Sound samples a second.</source>
        <translation>Muestras de sonido por segundo.</translation>
    </message>
    <message>
        <source>The seconds that each channel has played.</source>
        <translation>Los segundos que lleva reproduciéndose cada canal.</translation>
    </message>
    <message>
        <source>The size of each channel, in texels.</source>
        <translation>El tamaño de cada canal, en téxeles.</translation>
    </message>
    <message>
        <source>The texture of a channel.</source>
        <translation>La textura de un canal.</translation>
    </message>
    <message>
        <source>Where the mouse is, in pixels from the bottom left.</source>
        <translation>Dónde está el ratón, en píxeles desde abajo a la izquierda.</translation>
    </message>
    <message>
        <source>Where the camera is.</source>
        <translation>Dónde está la cámara.</translation>
    </message>
    <message>
        <source>From the model&apos;s space to clip space, under the camera.</source>
        <translation>Del espacio del modelo al de recorte, según la cámara.</translation>
    </message>
    <message>
        <source>From the world&apos;s space to the camera&apos;s.</source>
        <translation>Del espacio del mundo al de la cámara.</translation>
    </message>
    <message>
        <source>From the camera&apos;s space to clip space.</source>
        <translation>Del espacio de la cámara al de recorte.</translation>
    </message>
    <message>
        <source>Turns normals into the camera&apos;s space.</source>
        <translation>Lleva las normales al espacio de la cámara.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Look for #include files in this folder too. May be repeated.</source>
        <translation>Busca los archivos de #include también en esta carpeta. Se puede repetir.</translation>
    </message>
    <message>
        <source>Look for Shadertoy&apos;s media in this folder too. May be repeated.</source>
        <translation>Busca los archivos multimedia de Shadertoy también en esta carpeta. Se puede repetir.</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>Consulta --help.</translation>
    </message>
    <message>
        <source>--%1: there is no folder %2.</source>
        <translation>--%1: no existe la carpeta %2.</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels (default: the session&apos;s canvas).</source>
        <translation>El tamaño de la imagen en píxeles (por defecto: el lienzo de la sesión).</translation>
    </message>
    <message>
        <source>--%1 takes a width and a height from 1 to %2, such as 800x600, not &quot;%3&quot;.</source>
        <translation>--%1 requiere un ancho y un alto de 1 a %2, como 800x600, no &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 0 up, not &quot;%2&quot;.</source>
        <translation>--%1 requiere un entero a partir de 0, no &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Name the file to write with -o %1.</source>
        <translation>Indica el archivo de salida con -o %1.</translation>
    </message>
    <message>
        <source>%1 has another ending than this command writes. Use -o %2.</source>
        <translation>%1 tiene una extensión distinta de las que escribe este comando. Usa -o %2.</translation>
    </message>
    <message>
        <source>Name one page: a file, or an http or https address.</source>
        <translation>Indica una sola página: un archivo o una dirección http o https.</translation>
    </message>
    <message>
        <source>--%1 takes seconds from 0 to %2, not &quot;%3&quot;.</source>
        <translation>--%1 requiere segundos de 0 a %2, no &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>To let it read the files above its folder, add --root &quot;%1&quot;.</source>
        <translation>Para que pueda leer los archivos por encima de su carpeta, añade --root &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Usage: shaderscope capture PAGE -o OUT.shaderscope
Runs a WebGL page, from a file or an address, in a headless browser, and saves one frame of it.</source>
        <translation>Uso: shaderscope capture PAGE -o OUT.shaderscope
Ejecuta una página WebGL, desde un archivo o una dirección, en un navegador sin interfaz y guarda un fotograma.</translation>
    </message>
    <message>
        <source>The session to write.</source>
        <translation>La sesión que se escribirá.</translation>
    </message>
    <message>
        <source>The folder that a local page may read (default: its own).</source>
        <translation>La carpeta que puede leer una página local (por defecto: la suya).</translation>
    </message>
    <message>
        <source>The size of the browser&apos;s window (default: 800x600).</source>
        <translation>El tamaño de la ventana del navegador (por defecto: 800x600).</translation>
    </message>
    <message>
        <source>Let the page run for this long after it has loaded.</source>
        <translation>Deja que la página se ejecute este tiempo tras cargarse.</translation>
    </message>
    <message>
        <source>Record the uniforms for this long.</source>
        <translation>Graba los uniforms durante este tiempo.</translation>
    </message>
    <message>
        <source>Which canvas, from 0 (default: the largest that draws).</source>
        <translation>Qué lienzo, desde 0 (por defecto: el mayor de los que dibujan).</translation>
    </message>
    <message>
        <source>Usage: shaderscope check FILE... [--json]
Draws each FILE and reports what is wrong with it.</source>
        <translation>Uso: shaderscope check FILE... [--json]
Dibuja cada FILE e informa de sus problemas.</translation>
    </message>
    <message>
        <source>Print the findings as JSON on standard output.</source>
        <translation>Imprime los resultados como JSON en la salida estándar.</translation>
    </message>
    <message>
        <source>Name at least one FILE to check.</source>
        <translation>Indica al menos un FILE para comprobar.</translation>
    </message>
    <message>
        <source>Usage: shaderscope convert FILE -o OUT.shaderscope | OUT.html
Writes FILE as one session or one web page that holds everything, and lists the files that it takes in.</source>
        <translation>Uso: shaderscope convert FILE -o OUT.shaderscope | OUT.html
Escribe FILE como una sola sesión o página web que lo contiene todo, y lista los archivos que incorpora.</translation>
    </message>
    <message>
        <source>The session or the page to write.</source>
        <translation>La sesión o la página que se escribirá.</translation>
    </message>
    <message>
        <source>No page was written. %1</source>
        <translation>No se escribió ninguna página. %1</translation>
    </message>
    <message>
        <source>Took in %1</source>
        <translation>Se incorporó %1</translation>
    </message>
    <message>
        <source>--set takes a uniform and its numbers, such as tint=1,0.5,0, not &quot;%1&quot;.</source>
        <translation>--set requiere un uniform y sus números, como tint=1,0.5,0, no &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>--set: %1 is a %2, which takes %3 numbers, not %4.</source>
        <translation>--set: %1 es un %2, que requiere %3 números, no %4.</translation>
    </message>
    <message>
        <source>--set: %1 is a %2. %3</source>
        <translation>--set: %1 es un %2. %3</translation>
    </message>
    <message>
        <source>--set: no shader declares the uniform &quot;%1&quot;. There are: %2.</source>
        <translation>--set: ningún shader declara el uniform &quot;%1&quot;. Disponibles: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>The time of the first frame (default: 0).</source>
        <translation>El tiempo del primer fotograma (por defecto: 0).</translation>
    </message>
    <message>
        <source>How many frames to draw; the result is of the last (default: 1).</source>
        <translation>Cuántos fotogramas dibujar; el resultado es el del último (por defecto: 1).</translation>
    </message>
    <message>
        <source>Frames a second (default: 60).</source>
        <translation>Fotogramas por segundo (por defecto: 60).</translation>
    </message>
    <message>
        <source>Give a uniform a value. May be repeated.</source>
        <translation>Da un valor a un uniform. Se puede repetir.</translation>
    </message>
    <message>
        <source>Look at this target, or this texture of one, in place of the canvas.</source>
        <translation>Examina este destino, o esta textura de un destino, en lugar del lienzo.</translation>
    </message>
    <message>
        <source>Its layer or face (default: 0).</source>
        <translation>Su capa o cara (por defecto: 0).</translation>
    </message>
    <message>
        <source>--time takes seconds, such as 1.5, not &quot;%1&quot;.</source>
        <translation>--time requiere segundos, como 1.5, no &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>--frames takes a whole number from 1 up, not &quot;%1&quot;.</source>
        <translation>--frames requiere un entero a partir de 1, no &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>--fps takes a number above 0, not &quot;%1&quot;.</source>
        <translation>--fps requiere un número mayor que 0, no &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Which draw, from 0 (default: 0).</source>
        <translation>Qué dibujo, desde 0 (por defecto: 0).</translation>
    </message>
    <message>
        <source>There is no draw %1. Draws count from 0, and the session has %2.</source>
        <translation>No existe el dibujo %1. Los dibujos se cuentan desde 0 y la sesión tiene %2.</translation>
    </message>
    <message>
        <source>The pixel, counted from the bottom left.</source>
        <translation>El píxel, contado desde abajo a la izquierda.</translation>
    </message>
    <message>
        <source>Name a pixel with --at X,Y, counted from the bottom left.</source>
        <translation>Indica un píxel con --at X,Y, contado desde abajo a la izquierda.</translation>
    </message>
    <message>
        <source>The pixel %1 is outside the canvas of %2 × %3.</source>
        <translation>El píxel %1 está fuera del lienzo de %2 × %3.</translation>
    </message>
    <message>
        <source>There is no target &quot;%1&quot; with a layer %2. The targets are: %3.</source>
        <translation>No hay ningún destino &quot;%1&quot; con una capa %2. Los destinos son: %3.</translation>
    </message>
    <message>
        <source>Usage: shaderscope examples
Lists the examples. Any command takes example:NAME as its FILE.</source>
        <translation>Uso: shaderscope examples
Lista los ejemplos. Todos los comandos aceptan example:NAME como FILE.</translation>
    </message>
    <message>
        <source>List the &quot;Find the bug&quot; examples, which are broken on purpose.</source>
        <translation>Lista los ejemplos de &quot;Encuentra el fallo&quot;, que fallan a propósito.</translation>
    </message>
    <message>
        <source>examples takes no arguments.</source>
        <translation>examples no admite argumentos.</translation>
    </message>
    <message>
        <source>Pixel (%1, %2) is (%3)</source>
        <translation>El píxel (%1, %2) es (%3)</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>pesos</translation>
    </message>
    <message>
        <source>shader&apos;s output</source>
        <translation>salida del shader</translation>
    </message>
    <message>
        <source>pixel</source>
        <translation>píxel</translation>
    </message>
    <message>
        <source>Usage: shaderscope pixel FILE --at X,Y [--json]
Lists every clear and primitive that covered a pixel, and what came of each.</source>
        <translation>Uso: shaderscope pixel FILE --at X,Y [--json]
Lista cada borrado y cada primitiva que cubrió un píxel, y su resultado.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Imprime JSON.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Cancelado. No se escribió nada.</translation>
    </message>
    <message>
        <source>Usage: shaderscope render FILE -o OUT
Draws FILE. OUT.png is the last frame; OUT####.png, OUT.mp4, OUT.webm and OUT.gif have them all.</source>
        <translation>Uso: shaderscope render FILE -o OUT
Dibuja FILE. OUT.png es el último fotograma; OUT####.png, OUT.mp4, OUT.webm y OUT.gif los contienen todos.</translation>
    </message>
    <message>
        <source>The picture, the numbered pictures or the video to write.</source>
        <translation>La imagen, las imágenes numeradas o el video que se escribirá.</translation>
    </message>
    <message>
        <source>Keep the canvas&apos;s transparency.</source>
        <translation>Conserva la transparencia del lienzo.</translation>
    </message>
    <message>
        <source>draw %1: %2</source>
        <translation>dibujo %1: %2</translation>
    </message>
    <message>
        <source>Fix: %1.</source>
        <translation>Corrección: %1.</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>Cada fotograma</translation>
    </message>
    <message>
        <source>Set-up, once</source>
        <translation>Preparación, una vez</translation>
    </message>
    <message>
        <source>Usage: shaderscope state FILE [--draw N] [--json | --code | -o OUT.svg]
Prints the WebGL state of a draw, its counts at each stage of the pipeline, and the calls that lead to it.</source>
        <translation>Uso: shaderscope state FILE [--draw N] [--json | --code | -o OUT.svg]
Imprime el estado WebGL de un dibujo, sus recuentos en cada etapa del pipeline y las llamadas que llevan a él.</translation>
    </message>
    <message>
        <source>Print JavaScript that draws the whole frame on a page&apos;s canvas.</source>
        <translation>Imprime JavaScript que dibuja todo el fotograma en el lienzo de una página.</translation>
    </message>
    <message>
        <source>Save the diagram, as SVG or PNG.</source>
        <translation>Guarda el diagrama, como SVG o PNG.</translation>
    </message>
    <message>
        <source>Use the dark theme for the diagram.</source>
        <translation>Usa el tema oscuro en el diagrama.</translation>
    </message>
    <message>
        <source>Choose one of --json, --code and -o.</source>
        <translation>Elige solo una opción entre --json, --code y -o.</translation>
    </message>
    <message>
        <source>Draw %1 is hidden, so no call is made for it.</source>
        <translation>El dibujo %1 está oculto, así que no genera ninguna llamada.</translation>
    </message>
    <message>
        <source>Position: (%1)</source>
        <translation>Posición: (%1)</translation>
    </message>
    <message>
        <source>Color: (%1)</source>
        <translation>Color: (%1)</translation>
    </message>
    <message>
        <source>Usage: shaderscope trace FILE (--at X,Y | --vertex N) [--draw N] [--json]
Prints each step of one fragment&apos;s or one vertex&apos;s shader, with the values that the driver computed.</source>
        <translation>Uso: shaderscope trace FILE (--at X,Y | --vertex N) [--draw N] [--json]
Imprime cada paso del shader de un fragmento o de un vértice, con los valores que calculó el controlador.</translation>
    </message>
    <message>
        <source>The vertex, as gl_VertexID counts.</source>
        <translation>El vértice, según la numeración de gl_VertexID.</translation>
    </message>
    <message>
        <source>The vertex&apos;s instance (default: 0).</source>
        <translation>La instancia del vértice (por defecto: 0).</translation>
    </message>
    <message>
        <source>Name a pixel with --at X,Y, or a vertex with --vertex N.</source>
        <translation>Indica un píxel con --at X,Y o un vértice con --vertex N.</translation>
    </message>
    <message>
        <source>index</source>
        <translation>índice</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>marcas</translation>
    </message>
    <message>
        <source>Usage: shaderscope vertices FILE [--draw N] [--json | --csv]
Prints each vertex of a draw, from its bytes to clip space.</source>
        <translation>Uso: shaderscope vertices FILE [--draw N] [--json | --csv]
Imprime cada vértice de un dibujo, desde sus bytes hasta el espacio de recorte.</translation>
    </message>
    <message>
        <source>Which instance, from 0 (default: 0).</source>
        <translation>Qué instancia, desde 0 (por defecto: 0).</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>Imprime CSV.</translation>
    </message>
    <message>
        <source>Choose --json or --csv, not both.</source>
        <translation>Elige --json o --csv, no ambos.</translation>
    </message>
    <message>
        <source>There is no instance %1. Instances count from 0, and the draw has %2.</source>
        <translation>No existe la instancia %1. Las instancias se cuentan desde 0 y el dibujo tiene %2.</translation>
    </message>
    <message>
        <source>Cannot write %1. %2</source>
        <translation>No se puede escribir %1. %2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>The shader has changed meanwhile, so nothing was done.</source>
        <translation>El shader cambió mientras tanto, así que no se hizo nada.</translation>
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
        <translation>Uso: shaderscope [FILE]                      abre la ventana
     shaderscope --view FILE [--size WxH]    muestra solo la imagen y vigila el archivo
     shaderscope examples                    lista los ejemplos
     shaderscope render FILE -o OUT.png      guarda una imagen; también .mp4, .webm, .gif, ####.png
     shaderscope check FILE... [--json]      informa de los problemas
     shaderscope vertices FILE [--draw N]    lista los vértices de un dibujo
     shaderscope state FILE [--draw N]       imprime o dibuja su estado WebGL
     shaderscope pixel FILE --at X,Y         lista lo que le ocurrió a un píxel
     shaderscope trace FILE --at X,Y         imprime cada paso de su shader
     shaderscope capture PAGE -o OUT         guarda un fotograma de una página WebGL como sesión
     shaderscope convert FILE -o OUT         guarda una sesión .shaderscope o una página .html

FILE es una sesión, una exportación de Shadertoy, un modelo, un shader de fragmentos,
un shader de vértices y uno de fragmentos, o example:NAME.
Cada comando tiene su propio --help. Solo las dos ventanas necesitan pantalla.</translation>
    </message>
    <message>
        <source>The window needs a display with OpenGL 3.3. The commands under --help need none.</source>
        <translation>La ventana necesita una pantalla con OpenGL 3.3. Los comandos de --help no la necesitan.</translation>
    </message>
    <message>
        <source>Shaderscope cannot start.</source>
        <translation>Shaderscope no puede iniciarse.</translation>
    </message>
    <message>
        <source>The graphics driver was reset. Press Space to draw again.</source>
        <translation>El controlador gráfico se reinició. Pulsa Espacio para volver a dibujar.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Show the picture alone.</source>
        <translation>Muestra solo la imagen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See --help.</source>
        <translation>&quot;%1&quot; no es un comando ni un archivo. Consulta --help.</translation>
    </message>
    <message>
        <source>--size goes with --view, or with a command.</source>
        <translation>--size se usa con --view o con un comando.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>x, y, width, height</source>
        <translation>x, y, ancho, alto</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Type a part of a command&apos;s name</source>
        <translation>Escribe parte del nombre de un comando</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Carpetas</translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation>Carpetas de inclusión</translation>
    </message>
    <message>
        <source>#include looks beside its file, and then here. For LYGIA, add the folder that holds lygia.</source>
        <translation>#include busca junto a su archivo y luego aquí. Para LYGIA, añade la carpeta que contiene lygia.</translation>
    </message>
    <message>
        <source>Media folders</source>
        <translation>Carpetas multimedia</translation>
    </message>
    <message>
        <source>Shadertoy&apos;s images are looked for beside an export, and then here.</source>
        <translation>Las imágenes de Shadertoy se buscan junto a la exportación y luego aquí.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <translation>Encuentra el fallo</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Capture the Page</source>
        <translation>Capturar la página</translation>
    </message>
    <message>
        <source>&amp;Canvas:</source>
        <translation>&amp;Lienzo:</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Wait after loading:</source>
        <translation>&amp;Esperar tras la carga:</translation>
    </message>
    <message>
        <source>&amp;Record uniforms for:</source>
        <translation>&amp;Grabar uniforms durante:</translation>
    </message>
    <message>
        <source>Window w&amp;idth:</source>
        <translation>A&amp;ncho de la ventana:</translation>
    </message>
    <message>
        <source>Window &amp;height:</source>
        <translation>Al&amp;to de la ventana:</translation>
    </message>
    <message>
        <source>Compare with the Browser</source>
        <translation>Comparar con el navegador</translation>
    </message>
    <message>
        <source>The browser</source>
        <translation>El navegador</translation>
    </message>
    <message>
        <source>Shaderscope</source>
        <translation>Shaderscope</translation>
    </message>
    <message>
        <source>Magenta where they differ</source>
        <translation>Magenta donde difieren</translation>
    </message>
    <message>
        <source>Edges may differ, since each rasterizer places its own samples.</source>
        <translation>Los bordes pueden diferir, porque cada rasterizador coloca sus propias muestras.</translation>
    </message>
    <message>
        <source>In the &amp;Panels</source>
        <translation>En los pa&amp;neles</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>El del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As You &amp;Type</source>
        <translation>Al &amp;escribir</translation>
    </message>
    <message>
        <source>On &amp;Save</source>
        <translation>Al &amp;guardar</translation>
    </message>
    <message>
        <source>Only on Compile &amp;Now</source>
        <translation>Solo con Compilar &amp;ahora</translation>
    </message>
    <message>
        <source>&amp;When to Compile</source>
        <translation>C&amp;uándo compilar</translation>
    </message>
    <message>
        <source>The graphics driver has stopped. Save your work, and start Shaderscope again.</source>
        <translation>El controlador gráfico se detuvo. Guarda tu trabajo y vuelve a iniciar Shaderscope.</translation>
    </message>
    <message>
        <source>The graphics driver was reset, perhaps by a shader that took too long. Your work is as you left it. It is drawn again when you press Play.</source>
        <translation>El controlador gráfico se reinició, quizá por un shader que tardó demasiado. Tu trabajo está como lo dejaste. Se volverá a dibujar cuando pulses Reproducir.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Unsaved work in %1 could not be recovered, and was left there. %2</source>
        <translation>El trabajo sin guardar de %1 no se pudo recuperar y se dejó allí. %2</translation>
    </message>
    <message>
        <source>swizzle</source>
        <translation>swizzle</translation>
    </message>
    <message>
        <source>component</source>
        <translation>componente</translation>
    </message>
    <message>
        <source>type</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>keyword</source>
        <translation>palabra clave</translation>
    </message>
    <message>
        <source>new uniform</source>
        <translation>nuevo uniform</translation>
    </message>
    <message>
        <source>directive</source>
        <translation>directiva</translation>
    </message>
    <message>
        <source>The shader already uses the name &apos;%1&apos;.</source>
        <translation>El shader ya usa el nombre &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The shader would no longer compile: %1</source>
        <translation>El shader dejaría de compilar: %1</translation>
    </message>
    <message>
        <source>A name has only the letters A to Z, digits and underscores, and starts with no digit.</source>
        <translation>Un nombre solo lleva letras de la A a la Z (sin ñ ni tildes), dígitos y guiones bajos, y no empieza por un dígito.</translation>
    </message>
    <message>
        <source>GLSL already has a meaning for &apos;%1&apos;.</source>
        <translation>&apos;%1&apos; ya tiene un significado en GLSL.</translation>
    </message>
    <message>
        <source>Mend the errors of &apos;%1&apos; first, so that its draws can follow.</source>
        <translation>Corrige primero los errores de &apos;%1&apos;, para que sus dibujos puedan actualizarse.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must keep its name, since it is found by that.</source>
        <translation>&apos;%1&apos; debe conservar su nombre, porque se localiza por él.</translation>
    </message>
    <message>
        <source>Put the cursor on a name that the shader declares.</source>
        <translation>Pon el cursor en un nombre que declare el shader.</translation>
    </message>
    <message>
        <source>Shadertoy already has a meaning for &apos;%1&apos;.</source>
        <translation>&apos;%1&apos; ya tiene un significado en Shadertoy.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already means something else on line %2 of %3.</source>
        <translation>&apos;%1&apos; ya significa otra cosa en la línea %2 de %3.</translation>
    </message>
    <message>
        <source>Switches on a part of WebGL that is optional.</source>
        <translation>Activa una parte opcional de WebGL.</translation>
    </message>
    <message>
        <source>Makes a shader that has no text yet.</source>
        <translation>Crea un shader que aún no tiene texto.</translation>
    </message>
    <message>
        <source>Gives the shader its text.</source>
        <translation>Da al shader su texto.</translation>
    </message>
    <message>
        <source>Compiles the shader&apos;s text. A failure throws nothing.</source>
        <translation>Compila el texto del shader. Si falla, no lanza ninguna excepción.</translation>
    </message>
    <message>
        <source>Makes a program that has no shaders yet.</source>
        <translation>Crea un programa que aún no tiene shaders.</translation>
    </message>
    <message>
        <source>Gives the program one of its two shaders.</source>
        <translation>Da al programa uno de sus dos shaders.</translation>
    </message>
    <message>
        <source>Chooses the slot that an input will read once the program is linked.</source>
        <translation>Elige la ranura que leerá una entrada una vez enlazado el programa.</translation>
    </message>
    <message>
        <source>Joins the shaders. The program now has attributes, uniforms and varyings.</source>
        <translation>Une los shaders. El programa ya tiene atributos, uniforms y varyings.</translation>
    </message>
    <message>
        <source>Looks up a name in the program, to set it by later. It changes no state.</source>
        <translation>Busca un nombre en el programa, para asignarle un valor más tarde. No cambia el estado.</translation>
    </message>
    <message>
        <source>Tells a uniform block which binding point to read.</source>
        <translation>Indica a un bloque de uniforms qué punto de vinculación leer.</translation>
    </message>
    <message>
        <source>Chooses the program that draws, and whose uniforms are set.</source>
        <translation>Elige el programa que dibuja y cuyos uniforms se asignan.</translation>
    </message>
    <message>
        <source>Sets a uniform of the current program, which remembers it.</source>
        <translation>Asigna un uniform del programa actual, que lo recuerda.</translation>
    </message>
    <message>
        <source>Makes an empty buffer.</source>
        <translation>Crea un búfer vacío.</translation>
    </message>
    <message>
        <source>Chooses the buffer that later calls mean. ARRAY_BUFFER is global; ELEMENT_ARRAY_BUFFER belongs to the vertex array.</source>
        <translation>Elige el búfer al que se refieren las llamadas posteriores. ARRAY_BUFFER es global; ELEMENT_ARRAY_BUFFER pertenece al array de vértices.</translation>
    </message>
    <message>
        <source>Copies bytes into the buffer that is bound. It names no buffer itself.</source>
        <translation>Copia bytes en el búfer vinculado. La llamada no nombra ningún búfer.</translation>
    </message>
    <message>
        <source>Puts a part of a buffer on a binding point, for uniform blocks.</source>
        <translation>Pone parte de un búfer en un punto de vinculación, para los bloques de uniforms.</translation>
    </message>
    <message>
        <source>Makes a vertex array, with every slot disabled.</source>
        <translation>Crea un array de vértices, con todas las ranuras desactivadas.</translation>
    </message>
    <message>
        <source>Chooses the vertex array: all slots and the index buffer at once.</source>
        <translation>Elige el array de vértices: todas las ranuras y el búfer de índices a la vez.</translation>
    </message>
    <message>
        <source>The slot remembers this layout, and the buffer that ARRAY_BUFFER holds right now.</source>
        <translation>La ranura recuerda esta disposición y el búfer que ARRAY_BUFFER tiene en este momento.</translation>
    </message>
    <message>
        <source>Makes the slot read its buffer, in place of a constant.</source>
        <translation>Hace que la ranura lea su búfer, en lugar de una constante.</translation>
    </message>
    <message>
        <source>Makes the slot give its constant.</source>
        <translation>Hace que la ranura dé su constante.</translation>
    </message>
    <message>
        <source>Makes the slot move on by instance, not by vertex.</source>
        <translation>Hace que la ranura avance por instancia, no por vértice.</translation>
    </message>
    <message>
        <source>Sets what a slot gives while it is disabled. No vertex array remembers this.</source>
        <translation>Establece lo que da una ranura mientras está desactivada. Ningún array de vértices lo recuerda.</translation>
    </message>
    <message>
        <source>Makes a texture that has no texels yet.</source>
        <translation>Crea una textura que aún no tiene téxeles.</translation>
    </message>
    <message>
        <source>Chooses the texture unit that later calls mean.</source>
        <translation>Elige la unidad de textura a la que se refieren las llamadas posteriores.</translation>
    </message>
    <message>
        <source>Puts a texture on the active unit, or takes it off with null.</source>
        <translation>Pone una textura en la unidad activa, o la quita con null.</translation>
    </message>
    <message>
        <source>Sets how later uploads read their pixels.</source>
        <translation>Establece cómo leen sus píxeles las cargas posteriores.</translation>
    </message>
    <message>
        <source>Copies pixels into the texture on the active unit.</source>
        <translation>Copia píxeles en la textura de la unidad activa.</translation>
    </message>
    <message>
        <source>Makes the smaller copies that a MIPMAP filter needs.</source>
        <translation>Crea las copias más pequeñas que necesita un filtro MIPMAP.</translation>
    </message>
    <message>
        <source>Sets how the texture on the active unit is read. The texture remembers it.</source>
        <translation>Establece cómo se lee la textura de la unidad activa. La textura lo recuerda.</translation>
    </message>
    <message>
        <source>Replaces texels of the texture on the active unit.</source>
        <translation>Reemplaza téxeles de la textura de la unidad activa.</translation>
    </message>
    <message>
        <source>Copies what has been drawn into the texture on the active unit.</source>
        <translation>Copia lo dibujado en la textura de la unidad activa.</translation>
    </message>
    <message>
        <source>Makes a sampler object, with a new texture&apos;s settings.</source>
        <translation>Crea un objeto sampler, con los ajustes de una textura nueva.</translation>
    </message>
    <message>
        <source>Sets how textures are read through this sampler object.</source>
        <translation>Establece cómo se leen las texturas a través de este objeto sampler.</translation>
    </message>
    <message>
        <source>Makes a unit read its textures by these settings, or by their own with null.</source>
        <translation>Hace que una unidad lea sus texturas con estos ajustes o, con null, con los de cada textura.</translation>
    </message>
    <message>
        <source>Makes a framebuffer that has no textures yet.</source>
        <translation>Crea un framebuffer que aún no tiene texturas.</translation>
    </message>
    <message>
        <source>Chooses where draws and clears go. null is the canvas.</source>
        <translation>Elige adónde van los dibujos y los borrados. null es el lienzo.</translation>
    </message>
    <message>
        <source>Gives the bound framebuffer a texture to draw to.</source>
        <translation>Da al framebuffer vinculado una textura en la que dibujar.</translation>
    </message>
    <message>
        <source>Sends each output of the fragment shader to an attachment.</source>
        <translation>Envía cada salida del shader de fragmentos a un adjunto.</translation>
    </message>
    <message>
        <source>Chooses the attachment that copies are made from.</source>
        <translation>Elige el adjunto del que se hacen las copias.</translation>
    </message>
    <message>
        <source>Switches one stage of the pipeline on or off for all later calls.</source>
        <translation>Activa o desactiva una etapa del pipeline para todas las llamadas posteriores.</translation>
    </message>
    <message>
        <source>Sets the box of pixels that clip space is stretched over.</source>
        <translation>Establece el rectángulo de píxeles sobre el que se extiende el espacio de recorte.</translation>
    </message>
    <message>
        <source>Sets the box that the scissor test lets through.</source>
        <translation>Establece el rectángulo que deja pasar la prueba de tijera.</translation>
    </message>
    <message>
        <source>Chooses which of red, green, blue and alpha are written.</source>
        <translation>Elige qué canales se escriben: rojo, verde, azul y alfa.</translation>
    </message>
    <message>
        <source>Chooses which triangles culling skips.</source>
        <translation>Elige qué triángulos omite el culling.</translation>
    </message>
    <message>
        <source>Chooses the winding of the triangles that count as facing the viewer.</source>
        <translation>Elige el sentido de giro de los triángulos que se consideran de frente.</translation>
    </message>
    <message>
        <source>Chooses the comparison of the depth test.</source>
        <translation>Elige la comparación de la prueba de profundidad.</translation>
    </message>
    <message>
        <source>Chooses whether depths are stored, by clears too.</source>
        <translation>Elige si se almacenan las profundidades, también en los borrados.</translation>
    </message>
    <message>
        <source>Sets the depths of the near and the far plane.</source>
        <translation>Establece las profundidades de los planos cercano y lejano.</translation>
    </message>
    <message>
        <source>Sets what is added to a triangle&apos;s depth.</source>
        <translation>Establece lo que se suma a la profundidad de un triángulo.</translation>
    </message>
    <message>
        <source>Chooses the stencil bits that may change, by clears too.</source>
        <translation>Elige los bits de stencil que pueden cambiar, también en los borrados.</translation>
    </message>
    <message>
        <source>Sets the stencil test&apos;s comparison, reference and mask.</source>
        <translation>Establece la comparación, la referencia y la máscara de la prueba de stencil.</translation>
    </message>
    <message>
        <source>Sets what the tests&apos; outcomes do to the stored stencil value.</source>
        <translation>Establece cómo afectan los resultados de las pruebas al valor de stencil almacenado.</translation>
    </message>
    <message>
        <source>Chooses how blending combines its two values.</source>
        <translation>Elige cómo combina la mezcla sus dos valores.</translation>
    </message>
    <message>
        <source>Sets the weights of the fragment and of what is there.</source>
        <translation>Establece los pesos del fragmento y de lo que ya hay.</translation>
    </message>
    <message>
        <source>Sets what the CONSTANT blend factors stand for.</source>
        <translation>Establece el valor de los factores de mezcla CONSTANT.</translation>
    </message>
    <message>
        <source>Sets the color that clear will use. It draws nothing.</source>
        <translation>Establece el color que usará clear. No dibuja nada.</translation>
    </message>
    <message>
        <source>Sets the depth that clear will use.</source>
        <translation>Establece la profundidad que usará clear.</translation>
    </message>
    <message>
        <source>Sets the stencil value that clear will use.</source>
        <translation>Establece el valor de stencil que usará clear.</translation>
    </message>
    <message>
        <source>Fills the buffers that it names with the clear values.</source>
        <translation>Llena los búferes que indica con los valores de borrado.</translation>
    </message>
    <message>
        <source>Runs the current program on the vertices in order, under all the state that is set.</source>
        <translation>Ejecuta el programa actual sobre los vértices en orden, con todo el estado establecido.</translation>
    </message>
    <message>
        <source>Runs the current program on the vertices that the index buffer names, under all the state that is set.</source>
        <translation>Ejecuta el programa actual sobre los vértices que indica el búfer de índices, con todo el estado establecido.</translation>
    </message>
    <message>
        <source>There is no room for a browser&apos;s profile in %1.</source>
        <translation>No hay espacio para un perfil de navegador en %1.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>No se puede iniciar %1: %2.</translation>
    </message>
    <message>
        <source>The browser stopped. %1</source>
        <translation>El navegador se detuvo. %1</translation>
    </message>
    <message>
        <source>The page&apos;s data is past the limit of %1 MiB.</source>
        <translation>Los datos de la página superan el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The browser refused %1: %2</source>
        <translation>El navegador rechazó %1: %2</translation>
    </message>
    <message>
        <source>%1, never drawn</source>
        <translation>%1, nunca dibujado</translation>
    </message>
    <message>
        <source>This is one frame: the next ones differ in more than uniforms.</source>
        <translation>Es un solo fotograma: los siguientes difieren en algo más que los uniforms.</translation>
    </message>
    <message>
        <source>This is one frame.</source>
        <translation>Es un solo fotograma.</translation>
    </message>
    <message>
        <source>The page makes no draw call. If it draws later, wait longer.</source>
        <translation>La página no hace ninguna llamada de dibujo. Si dibuja más tarde, espera más.</translation>
    </message>
    <message>
        <source>The page makes no draw call, perhaps because it does not get %1.</source>
        <translation>La página no hace ninguna llamada de dibujo, quizá porque no obtiene %1.</translation>
    </message>
    <message>
        <source>The page has drawn nothing.</source>
        <translation>La página no ha dibujado nada.</translation>
    </message>
    <message>
        <source>The page makes no WebGL canvas.</source>
        <translation>La página no crea ningún lienzo WebGL.</translation>
    </message>
    <message>
        <source>If it makes one later, wait longer.</source>
        <translation>Si crea uno más tarde, espera más.</translation>
    </message>
    <message>
        <source>There is no canvas %1. They count from 0, and the page has %2.</source>
        <translation>No existe el lienzo %1. Se cuentan desde 0 y la página tiene %2.</translation>
    </message>
    <message>
        <source>Running a page needs Chromium, Chrome or Edge, and none was found. On Debian, install one with &quot;sudo apt install chromium&quot;.</source>
        <translation>Para ejecutar una página se necesita Chromium, Chrome o Edge, y no se encontró ninguno. En Debian, instala uno con &quot;sudo apt install chromium&quot;.</translation>
    </message>
    <message>
        <source>These are only the shaders in its script tags.</source>
        <translation>Estos son solo los shaders de sus etiquetas script.</translation>
    </message>
    <message>
        <source>The page did not answer within %1 s. Does a loop in it never end?</source>
        <translation>La página no respondió en %1 s. ¿Tiene un bucle que nunca termina?</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Cannot capture %1. %2</source>
        <translation>No se puede capturar %1. %2</translation>
    </message>
    <message>
        <source>%1 is hidden, or does not lie under the root folder.</source>
        <translation>%1 está oculto o no está dentro de la carpeta raíz.</translation>
    </message>
    <message>
        <source>The page looks up the uniform &quot;%1&quot;, which &apos;%2&apos; does not declare.</source>
        <translation>La página busca el uniform &quot;%1&quot;, que &apos;%2&apos; no declara.</translation>
    </message>
    <message>
        <source>The page looks up the attribute &quot;%1&quot;, which &apos;%2&apos; does not declare.</source>
        <translation>La página busca el atributo &quot;%1&quot;, que &apos;%2&apos; no declara.</translation>
    </message>
    <message>
        <source>The nearest name is &quot;%1&quot;.</source>
        <translation>El nombre más parecido es &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>. Call useProgram with its program first.</source>
        <translation>. Llama primero a useProgram con su programa.</translation>
    </message>
    <message>
        <source>The page asks for %1, and does not get it.</source>
        <translation>La página pide %1 y no lo obtiene.</translation>
    </message>
    <message>
        <source>The page asks for %1, which lies above its root folder.</source>
        <translation>La página pide %1, que está por encima de su carpeta raíz.</translation>
    </message>
    <message>
        <source>getContext(&quot;%1&quot;) gives null. The names are &quot;webgl&quot; and &quot;webgl2&quot;.</source>
        <translation>getContext(&quot;%1&quot;) da null. Los nombres son &quot;webgl&quot; y &quot;webgl2&quot;.</translation>
    </message>
    <message>
        <source>A session cannot hold all that the page uses: %1.</source>
        <translation>Una sesión no puede contener todo lo que usa la página: %1.</translation>
    </message>
    <message>
        <source>The page reads pixels back, so its result may not be on the canvas.</source>
        <translation>La página lee píxeles de vuelta, así que su resultado puede no estar en el lienzo.</translation>
    </message>
    <message>
        <source>The frame builds on more than %1 earlier steps. Only the last are kept.</source>
        <translation>El fotograma se basa en más de %1 pasos anteriores. Solo se conservan los últimos.</translation>
    </message>
    <message>
        <source>%1 gets undefined for a constant, which counts as 0. Is its name misspelled?</source>
        <translation>%1 recibe undefined en lugar de una constante, y cuenta como 0. ¿Está mal escrito su nombre?</translation>
    </message>
    <message>
        <source>bufferData gets a plain array, and takes it for a size. Give it a typed array, such as a Float32Array.</source>
        <translation>bufferData recibe un array normal y lo toma por un tamaño. Dale un array tipado, como un Float32Array.</translation>
    </message>
    <message>
        <source>bufferData gets a Float64Array, which no attribute can read. Give it a Float32Array.</source>
        <translation>bufferData recibe un Float64Array, que ningún atributo puede leer. Dale un Float32Array.</translation>
    </message>
    <message>
        <source>The page has given WebGL more than the limit of 320 MiB of data.</source>
        <translation>Los datos que la página dio a WebGL superan el límite de 320 MiB.</translation>
    </message>
    <message>
        <source>a clear of some stencil bits only</source>
        <translation>un borrado de solo algunos bits de stencil</translation>
    </message>
    <message>
        <source>blitFramebuffer of depth or stencil</source>
        <translation>blitFramebuffer de profundidad o stencil</translation>
    </message>
    <message>
        <source>%1 with the format %2</source>
        <translation>%1 con el formato %2</translation>
    </message>
    <message>
        <source>mip levels of its own, which are generated here</source>
        <translation>niveles mip propios, que aquí se generan</translation>
    </message>
    <message>
        <source>%1 from a buffer</source>
        <translation>%1 desde un búfer</translation>
    </message>
    <message>
        <source>%1 with the type %2</source>
        <translation>%1 con el tipo %2</translation>
    </message>
    <message>
        <source>%1 on a texture that it has drawn to</source>
        <translation>%1 sobre una textura en la que ha dibujado</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>a mip level as a target</source>
        <translation>un nivel mip como destino</translation>
    </message>
    <message>
        <source>a multisampled renderbuffer, which has one sample here</source>
        <translation>un renderbuffer multimuestra, que aquí tiene una sola muestra</translation>
    </message>
    <message>
        <source>drawBuffers with a gap</source>
        <translation>drawBuffers con un hueco</translation>
    </message>
    <message>
        <source>The page crashed the browser&apos;s tab.</source>
        <translation>La página hizo fallar la pestaña del navegador.</translation>
    </message>
    <message>
        <source>The page could not be recorded: %1</source>
        <translation>No se pudo grabar la página: %1</translation>
    </message>
    <message>
        <source>The browser could not load it: %1.</source>
        <translation>El navegador no pudo cargarla: %1.</translation>
    </message>
    <message>
        <source>global</source>
        <translation>global</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>Vinculaciones</translation>
    </message>
    <message>
        <source>Most calls name no object. They act on the one that is bound here.</source>
        <translation>La mayoría de las llamadas no nombran ningún objeto. Actúan sobre el que está vinculado aquí.</translation>
    </message>
    <message>
        <source>useProgram: the shaders that run.</source>
        <translation>useProgram: los shaders que se ejecutan.</translation>
    </message>
    <message>
        <source>bindBuffer: the buffer that bufferData fills and vertexAttribPointer remembers. Drawing ignores it.</source>
        <translation>bindBuffer: el búfer que bufferData llena y vertexAttribPointer recuerda. Al dibujar se ignora.</translation>
    </message>
    <message>
        <source>bindVertexArray: where the attributes and the indices come from.</source>
        <translation>bindVertexArray: de dónde vienen los atributos y los índices.</translation>
    </message>
    <message>
        <source>A vertex array remembers how each slot reads its buffer, and the index buffer.</source>
        <translation>Un array de vértices recuerda cómo lee cada ranura su búfer, y el búfer de índices.</translation>
    </message>
    <message>
        <source>vertex array</source>
        <translation>array de vértices</translation>
    </message>
    <message>
        <source>The default one</source>
        <translation>El predeterminado</translation>
    </message>
    <message>
        <source>The buffer of indices that drawElements reads.</source>
        <translation>El búfer de índices que lee drawElements.</translation>
    </message>
    <message>
        <source>Texture units</source>
        <translation>Unidades de textura</translation>
    </message>
    <message>
        <source>A texture is bound to a unit, and a sampler holds the unit&apos;s number.</source>
        <translation>Una textura se vincula a una unidad, y un sampler guarda el número de la unidad.</translation>
    </message>
    <message>
        <source>activeTexture: the unit that bindTexture and texParameteri act on.</source>
        <translation>activeTexture: la unidad sobre la que actúan bindTexture y texParameteri.</translation>
    </message>
    <message>
        <source>pixelStorei: how the next upload reads its pixels.</source>
        <translation>pixelStorei: cómo lee sus píxeles la próxima carga.</translation>
    </message>
    <message>
        <source>bindTexture: the texture on that unit.</source>
        <translation>bindTexture: la textura de esa unidad.</translation>
    </message>
    <message>
        <source>bindSampler: its settings take the place of the texture&apos;s own.</source>
        <translation>bindSampler: sus ajustes sustituyen a los de la textura.</translation>
    </message>
    <message>
        <source>Uniform buffers</source>
        <translation>Búferes de uniforms</translation>
    </message>
    <message>
        <source>A buffer is bound to a binding point, and a uniform block holds the point&apos;s number.</source>
        <translation>Un búfer se vincula a un punto de vinculación, y un bloque de uniforms guarda el número del punto.</translation>
    </message>
    <message>
        <source>bindBufferRange: the buffer on that binding point.</source>
        <translation>bindBufferRange: el búfer de ese punto de vinculación.</translation>
    </message>
    <message>
        <source>Bytes from the start of the buffer; a multiple of 256.</source>
        <translation>Bytes desde el inicio del búfer; un múltiplo de 256.</translation>
    </message>
    <message>
        <source>buffer</source>
        <translation>búfer</translation>
    </message>
    <message>
        <source>A buffer is only bytes. What reads it decides what they mean.</source>
        <translation>Un búfer no es más que bytes. Lo que lo lee decide qué significan.</translation>
    </message>
    <message>
        <source>The bytes from %1 on, as %2.</source>
        <translation>Los bytes a partir del %1, como %2.</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 bytes</translation>
    </message>
    <message>
        <source>bufferData: all that the buffer holds.</source>
        <translation>bufferData: todo lo que contiene el búfer.</translation>
    </message>
    <message>
        <source>texture</source>
        <translation>textura</translation>
    </message>
    <message>
        <source>A texture holds texels, and remembers how they are read.</source>
        <translation>Una textura contiene téxeles y recuerda cómo se leen.</translation>
    </message>
    <message>
        <source>no texels</source>
        <translation>sin téxeles</translation>
    </message>
    <message>
        <source>texImage2D: the texels, and how they are stored.</source>
        <translation>texImage2D: los téxeles y cómo se almacenan.</translation>
    </message>
    <message>
        <source>generateMipmap: make the smaller copies that a MIPMAP filter needs.</source>
        <translation>generateMipmap: crea las copias más pequeñas que necesita un filtro MIPMAP.</translation>
    </message>
    <message>
        <source>The diagram is too large for a PNG file. Save it as SVG.</source>
        <translation>El diagrama es demasiado grande para un archivo PNG. Guárdalo como SVG.</translation>
    </message>
    <message>
        <source>WebGL state</source>
        <translation>Estado WebGL</translation>
    </message>
    <message>
        <source>Made with Shaderscope</source>
        <translation>Hecho con Shaderscope</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>aún no</translation>
    </message>
    <message>
        <source>− hide %1 at default</source>
        <translation>− ocultar %1 por defecto</translation>
    </message>
    <message>
        <source>+ %1 at default</source>
        <translation>+ %1 por defecto</translation>
    </message>
    <message>
        <source>Values that are as WebGL starts with them are folded away.</source>
        <translation>Los valores que siguen como los inicia WebGL están plegados.</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>dibujo</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>borrado</translation>
    </message>
    <message>
        <source>call</source>
        <translation>llamada</translation>
    </message>
    <message>
        <source>The picture so far.</source>
        <translation>La imagen hasta ahora.</translation>
    </message>
    <message>
        <source>framebuffer</source>
        <translation>framebuffer</translation>
    </message>
    <message>
        <source>A framebuffer sends draws to textures, which later draws can read.</source>
        <translation>Un framebuffer envía los dibujos a texturas, que los dibujos posteriores pueden leer.</translation>
    </message>
    <message>
        <source>framebufferTexture2D: the texture that is drawn to.</source>
        <translation>framebufferTexture2D: la textura en la que se dibuja.</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
    <message>
        <source>What is drawn to while no framebuffer is bound: colors, and perhaps depth and stencil values.</source>
        <translation>Donde se dibuja mientras no hay un framebuffer vinculado: colores y, quizá, valores de profundidad y stencil.</translation>
    </message>
    <message>
        <source>Fixed state</source>
        <translation>Estado fijo</translation>
    </message>
    <message>
        <source>These hold for every draw and clear until a call changes them.</source>
        <translation>Valen para todos los dibujos y borrados hasta que una llamada los cambie.</translation>
    </message>
    <message>
        <source>bindFramebuffer: where draws go. null is the canvas.</source>
        <translation>bindFramebuffer: adónde van los dibujos. null es el lienzo.</translation>
    </message>
    <message>
        <source>shader</source>
        <translation>shader</translation>
    </message>
    <message>
        <source>It runs once for each vertex, and says where that lies.</source>
        <translation>Se ejecuta una vez por vértice e indica dónde está.</translation>
    </message>
    <message>
        <source>It runs once for each fragment, and gives it a color.</source>
        <translation>Se ejecuta una vez por fragmento y le da un color.</translation>
    </message>
    <message>
        <source>1 line</source>
        <translation>1 línea</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 líneas</translation>
    </message>
    <message>
        <source>no text</source>
        <translation>sin texto</translation>
    </message>
    <message>
        <source>not compiled</source>
        <translation>sin compilar</translation>
    </message>
    <message>
        <source>does not compile</source>
        <translation>no compila</translation>
    </message>
    <message>
        <source>compiled</source>
        <translation>compilado</translation>
    </message>
    <message>
        <source>shaderSource gives a shader its text, and compileShader checks it.</source>
        <translation>shaderSource da a un shader su texto, y compileShader lo comprueba.</translation>
    </message>
    <message>
        <source>Here it is the built-in %1.</source>
        <translation>Aquí es el valor integrado %1.</translation>
    </message>
    <message>
        <source>Here a transform stack makes it.</source>
        <translation>Aquí lo genera una pila de transformaciones.</translation>
    </message>
    <message>
        <source>Here it is the size of a texture.</source>
        <translation>Aquí es el tamaño de una textura.</translation>
    </message>
    <message>
        <source>Here it is a recording.</source>
        <translation>Aquí es una grabación.</translation>
    </message>
    <message>
        <source>A sampler holds the number of a texture unit.</source>
        <translation>Un sampler guarda el número de una unidad de textura.</translation>
    </message>
    <message>
        <source>The same for the whole draw; 0 until it is set.</source>
        <translation>Igual para todo el dibujo; 0 hasta que se asigna.</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>sin usar</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>ranura %1</translation>
    </message>
    <message>
        <source>An input holds a location: the number of the vertex array&apos;s slot that it reads.</source>
        <translation>Una entrada tiene una ubicación: el número de la ranura del array de vértices que lee.</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniforms</translation>
    </message>
    <message>
        <source>Uniform blocks</source>
        <translation>Bloques de uniforms</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>punto %1</translation>
    </message>
    <message>
        <source>It reads %1 bytes from the buffer on this binding point.</source>
        <translation>Lee %1 bytes del búfer de este punto de vinculación.</translation>
    </message>
    <message>
        <source>Varyings</source>
        <translation>Varyings</translation>
    </message>
    <message>
        <source>Each fragment gets the value of its primitive&apos;s last vertex.</source>
        <translation>Cada fragmento recibe el valor del último vértice de su primitiva.</translation>
    </message>
    <message>
        <source>Each fragment gets a blend of the values at its primitive&apos;s corners.</source>
        <translation>Cada fragmento recibe una mezcla de los valores de las esquinas de su primitiva.</translation>
    </message>
    <message>
        <source>program</source>
        <translation>programa</translation>
    </message>
    <message>
        <source>Two shaders linked together, and the values of their uniforms.</source>
        <translation>Dos shaders enlazados y los valores de sus uniforms.</translation>
    </message>
    <message>
        <source>attachShader: a program has one shader of each kind.</source>
        <translation>attachShader: un programa tiene un shader de cada tipo.</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>vértice</translation>
    </message>
    <message>
        <source>fragment</source>
        <translation>fragmento</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>corner %1</source>
        <translation>esquina %1</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Fila %1, columna %2: %3</translation>
    </message>
    <message>
        <source>Choose one image for a texture, or six for a cube map.</source>
        <translation>Elige una imagen para una textura, o seis para un mapa cúbico.</translation>
    </message>
    <message>
        <source>%1 has no buffer.</source>
        <translation>%1 no tiene búfer.</translation>
    </message>
    <message>
        <source>No attribute of &apos;%1&apos; reads a buffer.</source>
        <translation>Ningún atributo de &apos;%1&apos; lee un búfer.</translation>
    </message>
    <message>
        <source>Together they need a stride of %1; WebGL allows at most %2.</source>
        <translation>Juntos necesitan un stride de %1; WebGL permite como máximo %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds numbers of several types. Split it first.</source>
        <translation>&apos;%1&apos; contiene números de varios tipos. Sepáralo primero.</translation>
    </message>
    <message>
        <source>%1 is not stored as floats.</source>
        <translation>%1 no está almacenado como floats.</translation>
    </message>
    <message>
        <source>%1 holds %2, but normalized bytes only reach from -1 to 1.</source>
        <translation>%1 contiene %2, pero los bytes normalizados solo van de -1 a 1.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Un nombre no puede estar vacío.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken.</source>
        <translation>El nombre &quot;%1&quot; ya está en uso.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Video needs the program ffmpeg, which was not found. On Debian or Ubuntu, install it with &quot;sudo apt install ffmpeg&quot;; elsewhere, see ffmpeg.org. Numbered pictures need no ffmpeg.</source>
        <translation>El video necesita el programa ffmpeg, que no se encontró. En Debian o Ubuntu, instálalo con &quot;sudo apt install ffmpeg&quot;; en otros sistemas, consulta ffmpeg.org. Las imágenes numeradas no necesitan ffmpeg.</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg falló: %1</translation>
    </message>
    <message>
        <source>A desktop shader uses what WebGL does not have. %1</source>
        <translation>Un shader de escritorio usa algo que WebGL no tiene. %1</translation>
    </message>
    <message>
        <source>%1 uses %2, which only WebGL 1 has, and the rest needs WebGL 2. Write it in GLSL ES 3.00.</source>
        <translation>%1 usa %2, que solo existe en WebGL 1, y el resto necesita WebGL 2. Escríbelo en GLSL ES 3.00.</translation>
    </message>
    <message>
        <source>It has an error. %1</source>
        <translation>Tiene un error. %1</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of %1 × %2.</source>
        <translation>No hay memoria suficiente para una imagen de %1 × %2.</translation>
    </message>
    <message>
        <source>There is no example &quot;%1&quot;. The examples are: %2.</source>
        <translation>No existe el ejemplo &quot;%1&quot;. Los ejemplos son: %2.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>No se puede abrir %1. %2</translation>
    </message>
    <message>
        <source>The material file &quot;%1&quot; is missing. The model is shown without it.</source>
        <translation>Falta el archivo de materiales &quot;%1&quot;. El modelo se muestra sin él.</translation>
    </message>
    <message>
        <source>A face names a vertex that the model does not have.</source>
        <translation>Una cara indica un vértice que el modelo no tiene.</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is too large, or no image that can be read. The model is shown without it.</source>
        <translation>La textura &quot;%1&quot; es demasiado grande o no es una imagen legible. El modelo se muestra sin ella.</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is missing. The model is shown without it.</source>
        <translation>Falta la textura &quot;%1&quot;. El modelo se muestra sin ella.</translation>
    </message>
    <message>
        <source>Its meshes are larger than the limit of %1 MiB.</source>
        <translation>Sus mallas superan el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>It has no triangles, lines or points.</source>
        <translation>No tiene triángulos, líneas ni puntos.</translation>
    </message>
    <message>
        <source>Reading it takes longer than the limit of %1 s.</source>
        <translation>Su lectura supera el límite de %1 s.</translation>
    </message>
    <message>
        <source>The model library, Assimp, crashed on it. The file is damaged, or needs more memory than there is.</source>
        <translation>La biblioteca de modelos, Assimp, falló al leerlo. El archivo está dañado o necesita más memoria de la que hay.</translation>
    </message>
    <message>
        <source>Line %1: the text ends after &quot;%2&quot;, before an array is complete.</source>
        <translation>Línea %1: el texto termina tras &quot;%2&quot;, antes de completar un array.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; makes an expression. Write its result as a number.</source>
        <translation>Línea %1: &quot;%2&quot; forma una expresión. Escribe su resultado como un número.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is outside the array. Give one array and no other numbers.</source>
        <translation>Línea %1: &quot;%2&quot; está fuera del array. Pon un solo array y ningún otro número.</translation>
    </message>
    <message>
        <source>Line %1: a comment after &quot;%2&quot; is never closed.</source>
        <translation>Línea %1: un comentario tras &quot;%2&quot; no se cierra.</translation>
    </message>
    <message>
        <source>Line %1: a comma is missing before &quot;%2&quot;.</source>
        <translation>Línea %1: falta una coma antes de &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; could be octal or decimal. Remove its leading zero.</source>
        <translation>Línea %1: &quot;%2&quot; podría ser octal o decimal. Quita el cero inicial.</translation>
    </message>
    <message>
        <source>Line %1: write out each component of &quot;%2&quot;.</source>
        <translation>Línea %1: escribe cada componente de &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Line %1: a cell is empty in &quot;%2&quot;, or in the rows above. Give each a number.</source>
        <translation>Línea %1: hay una celda vacía en &quot;%2&quot; o en las filas de arriba. Pon un número en cada una.</translation>
    </message>
    <message>
        <source>Line %1: the comma before &quot;%2&quot; could separate two numbers or be part of one. Write decimals with a point, and no thousands separators or leading zeros.</source>
        <translation>Línea %1: la coma antes de &quot;%2&quot; podría separar dos números o ser parte de uno. Escribe los decimales con punto, sin separadores de miles ni ceros iniciales.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; could be two numbers, or one with a decimal comma. Put a space after the comma, or write a decimal point.</source>
        <translation>Línea %1: &quot;%2&quot; podría ser dos números o uno con coma decimal. Pon un espacio tras la coma o escribe un punto decimal.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; has a decimal comma, but other numbers have a point. Use one of the two.</source>
        <translation>Línea %1: &quot;%2&quot; tiene coma decimal, pero otros números tienen punto. Usa solo una de las dos formas.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; could have a decimal mark or a thousands separator. Remove the separator, or write one more decimal.</source>
        <translation>Línea %1: &quot;%2&quot; podría llevar un separador decimal o uno de miles. Quita el separador o escribe un decimal más.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a plain number, such as -1234.5.</source>
        <translation>Línea %1: &quot;%2&quot; no es un número simple, como -1234.5.</translation>
    </message>
    <message>
        <source>There are no numbers in the text.</source>
        <translation>No hay números en el texto.</translation>
    </message>
    <message>
        <source>Cannot open %1: it is neither a session nor a shader in UTF-8 or UTF-16 text.</source>
        <translation>No se puede abrir %1: no es una sesión ni un shader en texto UTF-8 o UTF-16.</translation>
    </message>
    <message>
        <source>%1 and %2 are not one vertex and one fragment shader.</source>
        <translation>%1 y %2 no son un shader de vértices y uno de fragmentos.</translation>
    </message>
    <message>
        <source>%1 is a vertex shader. Open it together with its fragment shader.</source>
        <translation>%1 es un shader de vértices. Ábrelo junto con su shader de fragmentos.</translation>
    </message>
    <message>
        <source>%1 is a web page. Make a session of it with &quot;shaderscope capture&quot;.</source>
        <translation>%1 es una página web. Conviértela en una sesión con &quot;shaderscope capture&quot;.</translation>
    </message>
    <message>
        <source>Name one session, one model, one Shadertoy export, one fragment shader, or a vertex and a fragment shader.</source>
        <translation>Indica una sesión, un modelo, una exportación de Shadertoy, un shader de fragmentos, o un shader de vértices y uno de fragmentos.</translation>
    </message>
    <message>
        <source>The session reads %1, which is outside its folder.</source>
        <translation>La sesión lee %1, que está fuera de su carpeta.</translation>
    </message>
    <message>
        <source>The text is neither a fragment shader nor a Shadertoy export.</source>
        <translation>El texto no es un shader de fragmentos ni una exportación de Shadertoy.</translation>
    </message>
    <message>
        <source>The JSON is damaged at line %1: %2.</source>
        <translation>El JSON está dañado en la línea %1: %2.</translation>
    </message>
    <message>
        <source>It holds no shader, only Shadertoy&apos;s answer &quot;%1&quot;.</source>
        <translation>No contiene ningún shader, solo la respuesta de Shadertoy &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It holds no Shadertoy shader.</source>
        <translation>No contiene ningún shader de Shadertoy.</translation>
    </message>
    <message>
        <source>Its pass %1, of the type &quot;%2&quot;, has no code or is one more than Shadertoy allows.</source>
        <translation>Su pasada %1, de tipo &quot;%2&quot;, no tiene código o excede las que permite Shadertoy.</translation>
    </message>
    <message>
        <source>It has no image pass.</source>
        <translation>No tiene pasada de imagen.</translation>
    </message>
    <message>
        <source>Name one of its shaders with # and a number or an id after the file&apos;s name:
%1</source>
        <translation>Indica uno de sus shaders con # y un número o un id tras el nombre del archivo:
%1</translation>
    </message>
    <message>
        <source>The graphics driver could not read the vertices back.</source>
        <translation>El controlador gráfico no pudo leer los vértices de vuelta.</translation>
    </message>
    <message>
        <source>The draw has no vertices.</source>
        <translation>El dibujo no tiene vértices.</translation>
    </message>
    <message>
        <source>The draw spans more than the %1 vertices that can be read back.</source>
        <translation>El dibujo abarca más de los %1 vértices que se pueden leer de vuelta.</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available through EGL. Install a graphics driver; on Debian, the packages libegl-mesa0 and libgl1-mesa-dri work without a GPU.</source>
        <translation>OpenGL 3.3 no está disponible mediante EGL. Instala un controlador gráfico; en Debian, los paquetes libegl-mesa0 y libgl1-mesa-dri funcionan sin GPU.</translation>
    </message>
    <message>
        <source>No draw reads it, so it is not made.</source>
        <translation>Ningún dibujo la lee, así que no se crea.</translation>
    </message>
    <message>
        <source>This loop was still running when the shader reached the graphics driver&apos;s own limit of loop turns. Does it ever end?</source>
        <translation>Este bucle seguía en marcha cuando el shader llegó al límite de iteraciones del propio controlador gráfico. ¿Termina alguna vez?</translation>
    </message>
    <message>
        <source>This loop was stopped when the shader had made its budget of %1 loop turns. Does it ever end?</source>
        <translation>Este bucle se detuvo cuando el shader llegó a su tope de %1 iteraciones. ¿Termina alguna vez?</translation>
    </message>
    <message>
        <source>Raise the budget to %1</source>
        <translation>Subir el tope a %1</translation>
    </message>
    <message>
        <source>The graphics driver refuses the program: %1</source>
        <translation>El controlador gráfico rechaza el programa: %1</translation>
    </message>
    <message>
        <source>The graphics driver has no room for a buffer of %1 bytes.</source>
        <translation>El controlador gráfico no tiene espacio para un búfer de %1 bytes.</translation>
    </message>
    <message>
        <source>The graphics driver cannot make a canvas of %1 × %2.</source>
        <translation>El controlador gráfico no puede crear un lienzo de %1 × %2.</translation>
    </message>
    <message>
        <source>The graphics driver reported an error while it drew the frame.</source>
        <translation>El controlador gráfico informó de un error al dibujar el fotograma.</translation>
    </message>
    <message>
        <source>The graphics driver has no room for a texture of %1 × %2 in %3.</source>
        <translation>El controlador gráfico no tiene espacio para una textura de %1 × %2 en %3.</translation>
    </message>
    <message>
        <source>At %1 × %2 its targets need %3 MiB, which is past the limit of %4.</source>
        <translation>A %1 × %2, sus destinos necesitan %3 MiB, lo que supera el límite de %4.</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw to the target &apos;%1&apos;.</source>
        <translation>El controlador gráfico no puede dibujar en el destino &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>#include takes a path in quotes, such as &quot;noise.glsl&quot;.</source>
        <translation>#include requiere una ruta entre comillas, como &quot;noise.glsl&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither beside this file nor in an include folder (see the File menu, or -I).</source>
        <translation>&quot;%1&quot; no está junto a este archivo ni en una carpeta de inclusión (consulta el menú Archivo, o -I).</translation>
    </message>
    <message>
        <source>These files include each other in a cycle: %1.</source>
        <translation>Estos archivos se incluyen entre sí en un ciclo: %1.</translation>
    </message>
    <message>
        <source>Includes are nested deeper than the limit of %1.</source>
        <translation>El anidamiento de inclusiones supera el límite de %1.</translation>
    </message>
    <message>
        <source>This version is not supported. Write &quot;#version 300 es&quot; or &quot;#version 330&quot;, or leave the line out for GLSL ES 1.00.</source>
        <translation>Esta versión no es compatible. Escribe &quot;#version 300 es&quot; o &quot;#version 330&quot;, u omite la línea para GLSL ES 1.00.</translation>
    </message>
    <message>
        <source>#version must be the very first line, with no comment or empty line above it.</source>
        <translation>#version debe ser la primera línea, sin comentarios ni líneas vacías encima.</translation>
    </message>
    <message>
        <source>This expression has more than the limit of %1 operators.</source>
        <translation>Esta expresión supera el límite de %1 operadores.</translation>
    </message>
    <message>
        <source>WebGL reserves names that start with webgl_ or _webgl_.</source>
        <translation>WebGL reserva los nombres que empiezan por webgl_ o _webgl_.</translation>
    </message>
    <message>
        <source>%1 is read before anything is written to it. A browser gives 0; elsewhere it can be anything.</source>
        <translation>%1 se lee antes de asignarle nada. Un navegador da 0; en otros entornos puede ser cualquier cosa.</translation>
    </message>
    <message>
        <source>The shader is longer than the limit of %1 MiB.</source>
        <translation>El shader supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The shader cannot be translated for the driver: %1</source>
        <translation>El shader no se puede traducir para el controlador: %1</translation>
    </message>
    <message>
        <source>This is read as desktop GLSL, since WebGL 1 refuses it: %1</source>
        <translation>Se lee como GLSL de escritorio, porque WebGL 1 lo rechaza: %1</translation>
    </message>
    <message>
        <source>GLSL ES never turns an int into a float: write 1.0 for 1, or float(n).</source>
        <translation>GLSL ES nunca convierte un int en un float: escribe 1.0 en lugar de 1, o float(n).</translation>
    </message>
    <message>
        <source>Add &quot;precision highp float;&quot; near the top.</source>
        <translation>Añade &quot;precision highp float;&quot; cerca del principio.</translation>
    </message>
    <message>
        <source>In this version the function is called texture.</source>
        <translation>En esta versión, la función se llama texture.</translation>
    </message>
    <message>
        <source>In this version, declare an output such as &quot;out vec4 outColor;&quot; and write to that.</source>
        <translation>En esta versión, declara una salida como &quot;out vec4 outColor;&quot; y escribe en ella.</translation>
    </message>
    <message>
        <source>In this version, write in and out for attribute and varying.</source>
        <translation>En esta versión, escribe in y out en lugar de attribute y varying.</translation>
    </message>
    <message>
        <source>Write attribute and varying for in and out, or start the shader with &quot;#version 300 es&quot;.</source>
        <translation>Escribe attribute y varying en lugar de in y out, o empieza el shader con &quot;#version 300 es&quot;.</translation>
    </message>
    <message>
        <source>GLSL ES 1.00 only has for loops with constant bounds. Use a large bound and break, or &quot;#version 300 es&quot;.</source>
        <translation>GLSL ES 1.00 solo tiene bucles for con límites constantes. Usa un límite grande y break, o &quot;#version 300 es&quot;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs &quot;#version 300 es&quot;.</source>
        <translation>&apos;%1&apos; necesita &quot;#version 300 es&quot;.</translation>
    </message>
    <message>
        <source>Is a &apos;;&apos; missing at the end of line %1?</source>
        <translation>¿Falta un &apos;;&apos; al final de la línea %1?</translation>
    </message>
    <message>
        <source>The character &apos;%1&apos; (U+%2) is only allowed in comments.</source>
        <translation>El carácter &apos;%1&apos; (U+%2) solo se permite en comentarios.</translation>
    </message>
    <message>
        <source>the shader ends too early; a &apos;}&apos; or &apos;;&apos; is missing</source>
        <translation>el shader termina antes de tiempo; falta un &apos;}&apos; o un &apos;;&apos;</translation>
    </message>
    <message>
        <source>syntax error: unexpected &apos;%1&apos;</source>
        <translation>error de sintaxis: no se esperaba &apos;%1&apos;</translation>
    </message>
    <message>
        <source>There is no main() function.</source>
        <translation>No hay una función main().</translation>
    </message>
    <message>
        <source>It would need the extension %1.</source>
        <translation>Necesitaría la extensión %1.</translation>
    </message>
    <message>
        <source>The vertex shader is %1 and the fragment shader is %2. Both need the same #version.</source>
        <translation>El shader de vértices es %1 y el de fragmentos es %2. Ambos necesitan el mismo #version.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &quot;%2&quot; here, but &quot;%3&quot; on line %4 of the vertex shader. They must be the same.</source>
        <translation>&apos;%1&apos; es &quot;%2&quot; aquí, pero &quot;%3&quot; en la línea %4 del shader de vértices. Deben coincidir.</translation>
    </message>
    <message>
        <source>The varying &apos;%1&apos; is read here, but the vertex shader does not declare it.</source>
        <translation>El varying &apos;%1&apos; se lee aquí, pero el shader de vértices no lo declara.</translation>
    </message>
    <message>
        <source>The varying &apos;%1&apos; must be invariant in both shaders or in neither.</source>
        <translation>El varying &apos;%1&apos; debe ser invariant en ambos shaders o en ninguno.</translation>
    </message>
    <message>
        <source>%1 can only be invariant if the vertex shader declares %2 invariant.</source>
        <translation>%1 solo puede ser invariant si el shader de vértices declara %2 como invariant.</translation>
    </message>
    <message>
        <source>The uniform block &apos;%1&apos; has other members in the vertex shader.</source>
        <translation>El bloque de uniforms &apos;%1&apos; tiene otros miembros en el shader de vértices.</translation>
    </message>
    <message>
        <source>A program can use at most %1 uniform blocks.</source>
        <translation>Un programa puede usar como máximo %1 bloques de uniforms.</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; is an array, which WebGL does not have.</source>
        <translation>El atributo &apos;%1&apos; es un array, algo que WebGL no admite.</translation>
    </message>
    <message>
        <source>Location %1 of &apos;%2&apos; is taken, or past the last of %3.</source>
        <translation>La ubicación %1 de &apos;%2&apos; está ocupada o queda más allá de las %3 que hay.</translation>
    </message>
    <message>
        <source>With &apos;%1&apos;, the attributes need more than the %2 locations that there are.</source>
        <translation>Con &apos;%1&apos;, los atributos necesitan más de las %2 ubicaciones que hay.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds more than the limit of %2 numbers.</source>
        <translation>&apos;%1&apos; supera el límite de %2 números.</translation>
    </message>
    <message>
        <source>With &apos;%1&apos;, the uniforms, inputs and outputs hold more than the limit of %2 numbers.</source>
        <translation>Con &apos;%1&apos;, los uniforms, las entradas y las salidas superan el límite de %2 números.</translation>
    </message>
    <message>
        <source>In GLSL ES 3.00, only a vertex shader can make all its outputs invariant.</source>
        <translation>En GLSL ES 3.00, solo un shader de vértices puede hacer invariant todas sus salidas.</translation>
    </message>
    <message>
        <source>A struct cannot be defined in a parameter. Define it above the function.</source>
        <translation>Un struct no se puede definir en un parámetro. Defínelo antes de la función.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already a parameter of this function.</source>
        <translation>&apos;%1&apos; ya es un parámetro de esta función.</translation>
    </message>
    <message>
        <source>With &apos;%1&apos; in it, this is nested deeper than WebGL&apos;s limit of %2 structs.</source>
        <translation>Con &apos;%1&apos; dentro, el anidamiento supera el límite de WebGL de %2 structs.</translation>
    </message>
    <message>
        <source>In WebGL 2, ?: cannot choose between void calls. Use if and else.</source>
        <translation>En WebGL 2, ?: no puede elegir entre llamadas void. Usa if y else.</translation>
    </message>
    <message>
        <source>gl_FrontFacing cannot be declared invariant.</source>
        <translation>gl_FrontFacing no se puede declarar invariant.</translation>
    </message>
    <message>
        <source>its array indices cannot be kept in range</source>
        <translation>sus índices de array no se pueden mantener dentro del rango</translation>
    </message>
    <message>
        <source>In WebGL, ?: cannot choose between structs or arrays. Use if and else.</source>
        <translation>En WebGL, ?: no puede elegir entre structs ni arrays. Usa if y else.</translation>
    </message>
    <message>
        <source>In WebGL 2, the comma operator cannot take a void call, an array or a struct that holds an array. Write separate statements.</source>
        <translation>En WebGL 2, el operador coma no admite una llamada void, un array ni un struct que contenga un array. Escribe sentencias separadas.</translation>
    </message>
    <message>
        <source>A global&apos;s initializer cannot read &apos;%1&apos;. Give it its value in main().</source>
        <translation>El inicializador de una variable global no puede leer &apos;%1&apos;. Dale su valor en main().</translation>
    </message>
    <message>
        <source>A global&apos;s initializer cannot read a texture. Give it its value in main().</source>
        <translation>El inicializador de una variable global no puede leer una textura. Dale su valor en main().</translation>
    </message>
    <message>
        <source>A global&apos;s initializer cannot call &apos;%1&apos;. Give it its value in main().</source>
        <translation>El inicializador de una variable global no puede llamar a &apos;%1&apos;. Dale su valor en main().</translation>
    </message>
    <message>
        <source>A global&apos;s initializer cannot change a variable. Give it its value in main().</source>
        <translation>El inicializador de una variable global no puede cambiar una variable. Dale su valor en main().</translation>
    </message>
    <message>
        <source>%1 arrives as %2</source>
        <translation>%1 llega como %2</translation>
    </message>
    <message>
        <source>A constant expression that is used here gives %1, before the shader runs</source>
        <translation>Una expresión constante que se usa aquí da %1, antes de que se ejecute el shader</translation>
    </message>
    <message>
        <source>%1 gives %2</source>
        <translation>%1 da %2</translation>
    </message>
    <message>
        <source>It first appears in %1, from an overflow, a uniform or a texture</source>
        <translation>Aparece por primera vez en %1, por un desbordamiento, un uniform o una textura</translation>
    </message>
    <message>
        <source>The color is NaN or infinite at the pixel (%2, %3).%1</source>
        <translation>El color es NaN o infinito en el píxel (%2, %3).%1</translation>
    </message>
    <message>
        <source>The color is NaN or infinite at %1 pixels, such as (%2, %3).</source>
        <translation>El color es NaN o infinito en %1 píxeles, como (%2, %3).</translation>
    </message>
    <message>
        <source>gl_Position is NaN or infinite for vertex %1.</source>
        <translation>gl_Position es NaN o infinito en el vértice %1.</translation>
    </message>
    <message>
        <source>Nothing feeds %1, so every vertex gets (%2).</source>
        <translation>Nada alimenta a %1, así que cada vértice recibe (%2).</translation>
    </message>
    <message>
        <source>The vertex array has %1, which the shader does not.</source>
        <translation>El array de vértices tiene %1, pero el shader no.</translation>
    </message>
    <message>
        <source>%1 points to &apos;%2&apos; but is not enabled, so every vertex gets (%3).</source>
        <translation>%1 apunta a &apos;%2&apos; pero no está activado, así que cada vértice recibe (%3).</translation>
    </message>
    <message>
        <source>Enable %1</source>
        <translation>Activar %1</translation>
    </message>
    <message>
        <source>%1 was never set, so it is 0.</source>
        <translation>%1 nunca se asignó, así que vale 0.</translation>
    </message>
    <message>
        <source>The draw sets %1, which the shaders do not have.</source>
        <translation>El dibujo asigna %1, que no existe en los shaders.</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>top</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>near</source>
        <translation>cerca</translation>
    </message>
    <message>
        <source>far</source>
        <translation>lejos</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>detrás</translation>
    </message>
    <message>
        <source>It is black on a transparent canvas. A page shows that over its own background, but here the background is black too.</source>
        <translation>Es negro sobre un lienzo transparente. Una página lo muestra sobre su propio fondo, pero aquí el fondo también es negro.</translation>
    </message>
    <message>
        <source>It is drawn, but in the color of the background, (%1).</source>
        <translation>Se dibuja, pero con el color del fondo, (%1).</translation>
    </message>
    <message>
        <source>Clear to another color</source>
        <translation>Borrar con otro color</translation>
    </message>
    <message>
        <source>It is drawn, and then the clear &apos;%1&apos; wipes it out.</source>
        <translation>Se dibuja, y luego el borrado &apos;%1&apos; lo elimina.</translation>
    </message>
    <message>
        <source>Let &apos;%1&apos; keep the colors</source>
        <translation>Hacer que &apos;%1&apos; conserve los colores</translation>
    </message>
    <message>
        <source>The color mask (%1) keeps its color from being written.</source>
        <translation>La máscara de color (%1) impide que se escriba su color.</translation>
    </message>
    <message>
        <source>Write all channels</source>
        <translation>Escribir todos los canales</translation>
    </message>
    <message>
        <source>Blending (%1, %2, %3) leaves the background as it is.</source>
        <translation>La mezcla (%1, %2, %3) deja el fondo como está.</translation>
    </message>
    <message>
        <source>Is the shader&apos;s alpha 0?</source>
        <translation>¿El alfa del shader es 0?</translation>
    </message>
    <message>
        <source>Turn blending off</source>
        <translation>Desactivar la mezcla</translation>
    </message>
    <message>
        <source>%1 holds %2 values, so colors reach %3 where 1 is already the brightest. Divide them by 255.</source>
        <translation>%1 contiene valores %2, así que los colores llegan a %3, cuando 1 ya es el máximo brillo. Divídelos entre 255.</translation>
    </message>
    <message>
        <source>%1 reads %2 without normalizing, so colors reach %3 where 1 is already the brightest.</source>
        <translation>%1 lee %2 sin normalizar, así que los colores llegan a %3, cuando 1 ya es el máximo brillo.</translation>
    </message>
    <message>
        <source>Normalize %1</source>
        <translation>Normalizar %1</translation>
    </message>
    <message>
        <source>The draw &apos;%1&apos; is hidden.</source>
        <translation>El dibujo &apos;%1&apos; está oculto.</translation>
    </message>
    <message>
        <source>Show the draw</source>
        <translation>Mostrar el dibujo</translation>
    </message>
    <message>
        <source>Every draw goes to a target, and none to the canvas.</source>
        <translation>Todos los dibujos van a un destino, y ninguno al lienzo.</translation>
    </message>
    <message>
        <source>The draws write samples, but none of them leaves a color that differs from the background.</source>
        <translation>Los dibujos escriben muestras, pero ninguno deja un color distinto del fondo.</translation>
    </message>
    <message>
        <source>Every fragment fails the depth test, behind what earlier draws left.</source>
        <translation>Ningún fragmento supera la prueba de profundidad: quedan detrás de lo que dejaron los dibujos anteriores.</translation>
    </message>
    <message>
        <source>Every fragment fails the depth test: %1, the buffer is cleared to %2, and depthFunc is %3.</source>
        <translation>Ningún fragmento supera la prueba de profundidad: %1, el búfer se borra a %2 y depthFunc es %3.</translation>
    </message>
    <message>
        <source>the shader writes gl_FragDepth</source>
        <translation>el shader escribe gl_FragDepth</translation>
    </message>
    <message>
        <source>the nearest is at %1</source>
        <translation>el más cercano está en %1</translation>
    </message>
    <message>
        <source>Clear the depth to 1</source>
        <translation>Borrar la profundidad a 1</translation>
    </message>
    <message>
        <source>Set depthFunc to %1</source>
        <translation>Cambiar depthFunc a %1</translation>
    </message>
    <message>
        <source>The viewport (%1) puts nothing on the canvas of %2 × %3.</source>
        <translation>El viewport (%1) no pone nada en el lienzo de %2 × %3.</translation>
    </message>
    <message>
        <source>Use the whole canvas</source>
        <translation>Usar todo el lienzo</translation>
    </message>
    <message>
        <source>Every primitive in view is too small or too thin to cover a pixel.</source>
        <translation>Todas las primitivas a la vista son demasiado pequeñas o finas para cubrir un píxel.</translation>
    </message>
    <message>
        <source>The scissor box (%1) lets no fragment through on the canvas of %2 × %3.</source>
        <translation>El rectángulo de tijera (%1) no deja pasar ningún fragmento en el lienzo de %2 × %3.</translation>
    </message>
    <message>
        <source>Turn the scissor test off</source>
        <translation>Desactivar la prueba de tijera</translation>
    </message>
    <message>
        <source>The fragment shader of &apos;%1&apos; discards every fragment.</source>
        <translation>El shader de fragmentos de &apos;%1&apos; descarta todos los fragmentos.</translation>
    </message>
    <message>
        <source>Alpha is 0, so alphaToCoverage lets no sample through.</source>
        <translation>El alfa es 0, así que alphaToCoverage no deja pasar ninguna muestra.</translation>
    </message>
    <message>
        <source>Turn alphaToCoverage off</source>
        <translation>Desactivar alphaToCoverage</translation>
    </message>
    <message>
        <source>Every fragment fails the stencil test, which is %1 with the reference %2.</source>
        <translation>Ningún fragmento supera la prueba de stencil, que es %1 con la referencia %2.</translation>
    </message>
    <message>
        <source>%1 for front faces and %2 for back faces</source>
        <translation>%1 para las caras frontales y %2 para las traseras</translation>
    </message>
    <message>
        <source>Turn the stencil test off</source>
        <translation>Desactivar la prueba de stencil</translation>
    </message>
    <message>
        <source>The draw has 0 instances.</source>
        <translation>El dibujo tiene 0 instancias.</translation>
    </message>
    <message>
        <source>Draw one instance</source>
        <translation>Dibujar una instancia</translation>
    </message>
    <message>
        <source>Indices that restart the primitive leave too few vertices for %1.</source>
        <translation>Los índices que reinician la primitiva no dejan vértices suficientes para %1.</translation>
    </message>
    <message>
        <source>The count is %1, and %2 needs at least %3.</source>
        <translation>count es %1, y %2 necesita al menos %3.</translation>
    </message>
    <message>
        <source>Set the count to %1</source>
        <translation>Cambiar count a %1</translation>
    </message>
    <message>
        <source>gl_Position depends on %1: all zeros.</source>
        <translation>gl_Position depende de %1: todo ceros.</translation>
    </message>
    <message>
        <source>gl_Position depends on %1: never set, and so all zeros.</source>
        <translation>gl_Position depende de %1: sin asignar y, por tanto, todo ceros.</translation>
    </message>
    <message>
        <source>Use the camera&apos;s matrices</source>
        <translation>Usar las matrices de la cámara</translation>
    </message>
    <message>
        <source>Use the identity</source>
        <translation>Usar la identidad</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>The vertex shader never writes gl_Position.</source>
        <translation>El shader de vértices nunca escribe gl_Position.</translation>
    </message>
    <message>
        <source>gl_Position is (0, 0, 0, 0) for every vertex, which is no place at all.</source>
        <translation>gl_Position es (0, 0, 0, 0) en todos los vértices, lo que no es ningún lugar.</translation>
    </message>
    <message>
        <source>gl_Position is (0, 0, 0, 0) for every vertex. Is a matrix in the uniform block &apos;%1&apos; all zeros?</source>
        <translation>gl_Position es (0, 0, 0, 0) en todos los vértices. ¿Hay una matriz llena de ceros en el bloque de uniforms &apos;%1&apos;?</translation>
    </message>
    <message>
        <source>gl_Position.w is 0 for every vertex. Under a perspective matrix, that is level with the camera: move the object along -z. Without one, w should be 1.</source>
        <translation>gl_Position.w es 0 en todos los vértices. Con una matriz de perspectiva, eso queda en el plano de la cámara: mueve el objeto hacia -z. Sin ella, w debería ser 1.</translation>
    </message>
    <message>
        <source>Everything is behind the camera: w is %1. The camera looks along -z.</source>
        <translation>Todo está detrás de la cámara: w vale %1. La cámara mira hacia -z.</translation>
    </message>
    <message>
        <source>The positions look like pixels (x is %1, y is %2), but clip space runs from -1 to 1.</source>
        <translation>Las posiciones parecen píxeles (x vale %1, y vale %2), pero el espacio de recorte va de -1 a 1.</translation>
    </message>
    <message>
        <source>Everything is off the left side</source>
        <translation>Todo queda fuera por la izquierda</translation>
    </message>
    <message>
        <source>Everything is off the right side</source>
        <translation>Todo queda fuera por la derecha</translation>
    </message>
    <message>
        <source>Everything is below the bottom</source>
        <translation>Todo queda fuera por abajo</translation>
    </message>
    <message>
        <source>Everything is above the top</source>
        <translation>Todo queda fuera por arriba</translation>
    </message>
    <message>
        <source>Everything is nearer than the near plane</source>
        <translation>Todo está más cerca que el plano cercano</translation>
    </message>
    <message>
        <source>Everything is beyond the far plane</source>
        <translation>Todo está más allá del plano lejano</translation>
    </message>
    <message>
        <source>%1: %2 is %3, and must lie between -w and w, where w is %4.</source>
        <translation>%1: %2 vale %3 y debe estar entre -w y w, donde w vale %4.</translation>
    </message>
    <message>
        <source>Every primitive lies outside the clip volume, on several sides: x is %1, y is %2, z is %3 and w is %4.</source>
        <translation>Todas las primitivas están fuera del volumen de recorte, por varios lados: x vale %1, y vale %2, z vale %3 y w vale %4.</translation>
    </message>
    <message>
        <source>Every triangle in view is culled, since cullFace is %1.</source>
        <translation>El culling omite todos los triángulos a la vista, porque cullFace es %1.</translation>
    </message>
    <message>
        <source>Cull the back faces</source>
        <translation>Omitir las caras traseras</translation>
    </message>
    <message>
        <source>Every triangle in view (%1) faces away and is culled: its corners run %2 on screen, and frontFace is %3.</source>
        <translation>Todos los triángulos a la vista (%1) están de espaldas y el culling los omite: sus esquinas van en sentido %2 en pantalla, y frontFace es %3.</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>horario</translation>
    </message>
    <message>
        <source>counterclockwise</source>
        <translation>antihorario</translation>
    </message>
    <message>
        <source>Set frontFace to %1</source>
        <translation>Cambiar frontFace a %1</translation>
    </message>
    <message>
        <source>Every vertex lands on the same point, (%1).</source>
        <translation>Todos los vértices caen en el mismo punto, (%1).</translation>
    </message>
    <message>
        <source>Every primitive in view has zero size: its corners repeat, or lie on one line.</source>
        <translation>Todas las primitivas a la vista tienen tamaño cero: sus esquinas se repiten o están alineadas.</translation>
    </message>
    <message>
        <source>Set the %1 to %2</source>
        <translation>Cambiar %1 a %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was written as %2, but is read as %3.</source>
        <translation>&apos;%1&apos; se escribió como %2, pero se lee como %3.</translation>
    </message>
    <message>
        <source>%1 has a divisor, so it moves on by instance and not by vertex.</source>
        <translation>%1 tiene un divisor, así que avanza por instancia y no por vértice.</translation>
    </message>
    <message>
        <source>The picture matches the browser&apos;s in %1% of its pixels.</source>
        <translation>La imagen coincide con la del navegador en el %1% de sus píxeles.</translation>
    </message>
    <message>
        <source>The picture differs from the browser&apos;s: only %1% of its pixels agree.</source>
        <translation>La imagen difiere de la del navegador: solo coincide el %1% de sus píxeles.</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>líneas</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>triángulos</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>muestras</translation>
    </message>
    <message>
        <source>fragments</source>
        <translation>fragmentos</translation>
    </message>
    <message>
        <source>Vertices in</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>indices</source>
        <translation>índices</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>vértices</translation>
    </message>
    <message>
        <source>%1 × %2 instances</source>
        <translation>%1 × %2 instancias</translation>
    </message>
    <message>
        <source>What the draw call asks for. Attributes fetch each vertex&apos;s bytes from their buffers.</source>
        <translation>Lo que pide la llamada de dibujo. Los atributos obtienen de sus búferes los bytes de cada vértice.</translation>
    </message>
    <message>
        <source>Vertex shader</source>
        <translation>Shader de vértices</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>sin ejecutar</translation>
    </message>
    <message>
        <source>It gives each vertex a position and varyings. A vertex that several indices name counts once.</source>
        <translation>Da a cada vértice una posición y varyings. Un vértice al que apuntan varios índices cuenta una sola vez.</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Ensamblado</translation>
    </message>
    <message>
        <source>The mode joins the vertices into primitives.</source>
        <translation>El modo une los vértices en primitivas.</translation>
    </message>
    <message>
        <source>Clip and cull</source>
        <translation>Recorte y culling</translation>
    </message>
    <message>
        <source>%1 culled</source>
        <translation>%1 por culling</translation>
    </message>
    <message>
        <source>%1 clipped</source>
        <translation>%1 por recorte</translation>
    </message>
    <message>
        <source>%1 of no size</source>
        <translation>%1 sin tamaño</translation>
    </message>
    <message>
        <source>%1 NaN</source>
        <translation>%1 NaN</translation>
    </message>
    <message>
        <source>Primitives are dropped when they lie outside the clip volume, face the culled way or have no size.</source>
        <translation>Las primitivas se omiten si están fuera del volumen de recorte, miran hacia el lado que omite el culling o no tienen tamaño.</translation>
    </message>
    <message>
        <source>Rasterizing</source>
        <translation>Rasterización</translation>
    </message>
    <message>
        <source>4 to a pixel</source>
        <translation>4 por píxel</translation>
    </message>
    <message>
        <source>Each primitive gives a fragment for every pixel that it covers.</source>
        <translation>Cada primitiva da un fragmento por cada píxel que cubre.</translation>
    </message>
    <message>
        <source>Fragment shader</source>
        <translation>Shader de fragmentos</translation>
    </message>
    <message>
        <source>%1 discarded</source>
        <translation>descartados: %1</translation>
    </message>
    <message>
        <source>It gives each fragment a color, or discards it.</source>
        <translation>Da un color a cada fragmento, o lo descarta.</translation>
    </message>
    <message>
        <source>Tests and blend</source>
        <translation>Pruebas y mezcla</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>fallos: %1</translation>
    </message>
    <message>
        <source>Fragments that pass the scissor, stencil and depth tests are blended with what is there.</source>
        <translation>Los fragmentos que superan las pruebas de tijera, stencil y profundidad se mezclan con lo que ya hay.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>píxeles</translation>
    </message>
    <message>
        <source>changed color</source>
        <translation>con otro color</translation>
    </message>
    <message>
        <source>The canvas or the target after this draw, and how many of its pixels the draw changed.</source>
        <translation>El lienzo o el destino tras este dibujo, y cuántos de sus píxeles cambió el dibujo.</translation>
    </message>
    <message>
        <source>point</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>line</source>
        <translation>línea</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triángulo</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>muestra</translation>
    </message>
    <message>
        <source>Only the first %1 fragments are listed.</source>
        <translation>Solo se listan los primeros %1 fragmentos.</translation>
    </message>
    <message>
        <source>color to (%1)</source>
        <translation>el color a (%1)</translation>
    </message>
    <message>
        <source>depth to %1</source>
        <translation>la profundidad a %1</translation>
    </message>
    <message>
        <source>stencil to %1</source>
        <translation>el stencil a %1</translation>
    </message>
    <message>
        <source>Cleared nothing.</source>
        <translation>No borró nada.</translation>
    </message>
    <message>
        <source>Cleared %1.</source>
        <translation>Borró %1.</translation>
    </message>
    <message>
        <source>Clear &apos;%1&apos;</source>
        <translation>Borrado &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Point %1 of &apos;%2&apos;</source>
        <translation>Punto %1 de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Line %1 of &apos;%2&apos;</source>
        <translation>Línea %1 de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Triangle %1 of &apos;%2&apos;</source>
        <translation>Triángulo %1 de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1, instance %2</source>
        <translation>%1, instancia %2</translation>
    </message>
    <message>
        <source>Culled: it faces away.</source>
        <translation>Omitido por culling: está de espaldas.</translation>
    </message>
    <message>
        <source>Culled: it faces the viewer.</source>
        <translation>Omitido por culling: está de frente.</translation>
    </message>
    <message>
        <source>Scissored: outside the box (%1).</source>
        <translation>Cortado por la tijera: fuera del rectángulo (%1).</translation>
    </message>
    <message>
        <source>Discarded by the fragment shader.</source>
        <translation>Descartado por el shader de fragmentos.</translation>
    </message>
    <message>
        <source>Failed the stencil test %2: the reference %1 against the stored %3.</source>
        <translation>No superó la prueba de stencil %2: la referencia %1 frente al valor almacenado %3.</translation>
    </message>
    <message>
        <source>Failed the depth test %2: %1 against the stored %3.</source>
        <translation>No superó la prueba de profundidad %2: %1 frente al valor almacenado %3.</translation>
    </message>
    <message>
        <source>Written, with blending</source>
        <translation>Escrito, con mezcla</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Escrito</translation>
    </message>
    <message>
        <source>%1 of %2 samples</source>
        <translation>%1 de %2 muestras</translation>
    </message>
    <message>
        <source>color mask %1</source>
        <translation>máscara de color %1</translation>
    </message>
    <message>
        <source>passed %2: depth %1 against the stored %3</source>
        <translation>superó %2: profundidad %1 frente al valor almacenado %3</translation>
    </message>
    <message>
        <source>%1 (not followed past the first %2)</source>
        <translation>%1 (solo se siguen los primeros %2)</translation>
    </message>
    <message>
        <source>Tracing needs OpenGL 4.3, which this graphics driver does not offer. Probes work without it.</source>
        <translation>La traza necesita OpenGL 4.3, que este controlador gráfico no ofrece. Las sondas funcionan sin él.</translation>
    </message>
    <message>
        <source>The trace was cut: a loop ran past the limit of loop turns.</source>
        <translation>La traza se cortó: un bucle superó el límite de iteraciones.</translation>
    </message>
    <message>
        <source>The trace was cut after %1 values.</source>
        <translation>La traza se cortó tras %1 valores.</translation>
    </message>
    <message>
        <source>The shader did not run there.</source>
        <translation>El shader no se ejecutó ahí.</translation>
    </message>
    <message>
        <source>The program &apos;%1&apos; has errors.</source>
        <translation>El programa &apos;%1&apos; tiene errores.</translation>
    </message>
    <message>
        <source>The draw &apos;%1&apos; has no vertex %2 in instance %3.</source>
        <translation>El dibujo &apos;%1&apos; no tiene un vértice %2 en la instancia %3.</translation>
    </message>
    <message>
        <source>No primitive covers the pixel (%1, %2).</source>
        <translation>Ninguna primitiva cubre el píxel (%1, %2).</translation>
    </message>
    <message>
        <source>%1 stored</source>
        <translation>%1 almacenado</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>reinicio</translation>
    </message>
    <message>
        <source>past the end</source>
        <translation>más allá del final</translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation>NaN o infinito</translation>
    </message>
    <message>
        <source>clipped: %1</source>
        <translation>recortado: %1</translation>
    </message>
    <message>
        <source>front</source>
        <translation>de frente</translation>
    </message>
    <message>
        <source>back</source>
        <translation>de espaldas</translation>
    </message>
    <message>
        <source>degenerate</source>
        <translation>degenerado</translation>
    </message>
    <message>
        <source>There is no variable here.</source>
        <translation>Aquí no hay ninguna variable.</translation>
    </message>
    <message>
        <source>%1 has no value here while the shader runs: it is a constant, a macro or a type, or main() never gets to this code.</source>
        <translation>%1 no tiene valor aquí mientras se ejecuta el shader: es una constante, una macro o un tipo, o main() nunca llega a este código.</translation>
    </message>
    <message>
        <source>%1 holds no numbers.</source>
        <translation>%1 no contiene números.</translation>
    </message>
    <message>
        <source>This shader is too large to trace: with each call expanded, it has more than %1 values to note, where a loop counts as %2. The driver could take minutes to compile that. Probes still work.</source>
        <translation>Este shader es demasiado grande para trazarlo: con cada llamada expandida, tiene más de %1 valores que anotar, contando cada bucle como %2. El controlador podría tardar minutos en compilarlo. Las sondas sí funcionan.</translation>
    </message>
    <message>
        <source>Let &apos;%1&apos; keep its last frame</source>
        <translation>Hacer que &apos;%1&apos; conserve su último fotograma</translation>
    </message>
    <message>
        <source>Switch to WebGL 2</source>
        <translation>Cambiar a WebGL 2</translation>
    </message>
    <message>
        <source>Set the %1 of %2 to %3</source>
        <translation>Cambiar %1 de %2 a %3</translation>
    </message>
    <message>
        <source>Set the draw&apos;s %1 to %2</source>
        <translation>Cambiar %1 del dibujo a %2</translation>
    </message>
    <message>
        <source>Read the buffer &apos;%1&apos;</source>
        <translation>Leer el búfer &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Count in bytes: stride %1, offset %2</source>
        <translation>Contar en bytes: stride %1, offset %2</translation>
    </message>
    <message>
        <source>Give %1 a float pointer</source>
        <translation>Dar a %1 un puntero de floats</translation>
    </message>
    <message>
        <source>Give %1 an integer pointer</source>
        <translation>Dar a %1 un puntero de enteros</translation>
    </message>
    <message>
        <source>Swap the stride and the offset of %1</source>
        <translation>Intercambiar el stride y el offset de %1</translation>
    </message>
    <message>
        <source>Set the divisor of %1 to %2</source>
        <translation>Cambiar el divisor de %1 a %2</translation>
    </message>
    <message>
        <source>Draw without indices</source>
        <translation>Dibujar sin índices</translation>
    </message>
    <message>
        <source>Set the block&apos;s offset to 0</source>
        <translation>Cambiar el offset del bloque a 0</translation>
    </message>
    <message>
        <source>Filter &apos;%1&apos; with NEAREST</source>
        <translation>Filtrar &apos;%1&apos; con NEAREST</translation>
    </message>
    <message>
        <source>Generate mipmaps for &apos;%1&apos;</source>
        <translation>Generar mipmaps para &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Clamp &apos;%1&apos;, and filter it without mipmaps</source>
        <translation>Limitar &apos;%1&apos; al borde y filtrarla sin mipmaps</translation>
    </message>
    <message>
        <source>Turn the comparison off</source>
        <translation>Desactivar la comparación</translation>
    </message>
    <message>
        <source>Compare with LEQUAL</source>
        <translation>Comparar con LEQUAL</translation>
    </message>
    <message>
        <source>Set %1 to unit %2</source>
        <translation>Cambiar %1 a la unidad %2</translation>
    </message>
    <message>
        <source>Bind &apos;%1&apos; to unit %2</source>
        <translation>Vincular &apos;%1&apos; a la unidad %2</translation>
    </message>
    <message>
        <source>Without a comparison, a depth texture needs the filter NEAREST.</source>
        <translation>Sin comparación, una textura de profundidad necesita el filtro NEAREST.</translation>
    </message>
    <message>
        <source>In WebGL 1, a size that is no power of two (%1 × %2) needs CLAMP_TO_EDGE and a filter without mipmaps.</source>
        <translation>En WebGL 1, un tamaño que no es potencia de dos (%1 × %2) necesita CLAMP_TO_EDGE y un filtro sin mipmaps.</translation>
    </message>
    <message>
        <source>Its minFilter is %1, but it has no mipmaps.</source>
        <translation>Su minFilter es %1, pero no tiene mipmaps.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is GLSL ES 3.00, which needs a WebGL 2 canvas.</source>
        <translation>&apos;%1&apos; es GLSL ES 3.00, que necesita un lienzo WebGL 2.</translation>
    </message>
    <message>
        <source>Count times instances is past the limit of %1 vertices.</source>
        <translation>count por el número de instancias supera el límite de %1 vértices.</translation>
    </message>
    <message>
        <source>The viewport or the scissor box has a negative size.</source>
        <translation>El viewport o el rectángulo de tijera tiene un tamaño negativo.</translation>
    </message>
    <message>
        <source>The depth range starts past its end.</source>
        <translation>El rango de profundidad empieza después de su final.</translation>
    </message>
    <message>
        <source>WebGL cannot blend with a constant color and a constant alpha together.</source>
        <translation>WebGL no puede mezclar con un color constante y un alfa constante a la vez.</translation>
    </message>
    <message>
        <source>The target &apos;%1&apos; has &apos;%2&apos; at location %3, but the fragment shader of &apos;%4&apos; writes no floats there.</source>
        <translation>El destino &apos;%1&apos; tiene &apos;%2&apos; en la ubicación %3, pero el shader de fragmentos de &apos;%4&apos; no escribe floats ahí.</translation>
    </message>
    <message>
        <source>The fragment shader of &apos;%1&apos; writes no color, so nothing is drawn.</source>
        <translation>El shader de fragmentos de &apos;%1&apos; no escribe ningún color, así que no se dibuja nada.</translation>
    </message>
    <message>
        <source>The fragment shader of &apos;%1&apos; writes integers, but the canvas takes floats.</source>
        <translation>El shader de fragmentos de &apos;%1&apos; escribe enteros, pero el lienzo requiere floats.</translation>
    </message>
    <message>
        <source>There is no vertex array &apos;%1&apos;.</source>
        <translation>No existe el array de vértices &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 is enabled, but has no buffer.</source>
        <translation>%1 está activado, pero no tiene búfer.</translation>
    </message>
    <message>
        <source>%1 reads the buffer &apos;%2&apos;, which does not exist.</source>
        <translation>%1 lee el búfer &apos;%2&apos;, que no existe.</translation>
    </message>
    <message>
        <source>The stride of %1 is %2; WebGL allows at most %3.</source>
        <translation>El stride de %1 es %2; WebGL permite como máximo %3.</translation>
    </message>
    <message>
        <source>The stride of %1 is %2 bytes. It must be a multiple of %3, the size of %4.</source>
        <translation>El stride de %1 es de %2 bytes. Debe ser múltiplo de %3, el tamaño de %4.</translation>
    </message>
    <message>
        <source>The offset of %1 is %2 bytes. It must be a multiple of %3, the size of %4.</source>
        <translation>El offset de %1 es de %2 bytes. Debe ser múltiplo de %3, el tamaño de %4.</translation>
    </message>
    <message>
        <source>%1 is %2, which needs size 4.</source>
        <translation>%1 es %2, que necesita size 4.</translation>
    </message>
    <message>
        <source>%1 has an integer pointer, which cannot read %2.</source>
        <translation>%1 tiene un puntero de enteros, que no puede leer %2.</translation>
    </message>
    <message>
        <source>%1 is %2 in the shader, but has an integer pointer to %3.</source>
        <translation>%1 es %2 en el shader, pero tiene un puntero de enteros a %3.</translation>
    </message>
    <message>
        <source>%1 is %2 in the shader, but its pointer turns %3 into floats. Make it an integer pointer.</source>
        <translation>%1 es %2 en el shader, pero su puntero convierte %3 en floats. Cámbialo a un puntero de enteros.</translation>
    </message>
    <message>
        <source>First plus count is too large for WebGL.</source>
        <translation>first más count es demasiado grande para WebGL.</translation>
    </message>
    <message>
        <source>The draw uses indices, but the vertex array &apos;%1&apos; has no index buffer.</source>
        <translation>El dibujo usa índices, pero el array de vértices &apos;%1&apos; no tiene búfer de índices.</translation>
    </message>
    <message>
        <source>The offset %1 counts bytes, and must be a multiple of %2, the size of %3.</source>
        <translation>El offset %1 cuenta bytes y debe ser múltiplo de %2, el tamaño de %3.</translation>
    </message>
    <message>
        <source>%1 indices of type %2 from offset %3 need %4 bytes, but &apos;%5&apos; holds %6.</source>
        <translation>%1 índices de tipo %2 desde el offset %3 necesitan %4 bytes, pero &apos;%5&apos; contiene %6.</translation>
    </message>
    <message>
        <source>%1 reads bytes %2 to %3 for instance %4, but &apos;%5&apos; holds %6.</source>
        <translation>%1 lee los bytes %2 a %3 para la instancia %4, pero &apos;%5&apos; contiene %6.</translation>
    </message>
    <message>
        <source>%1 reads bytes %2 to %3 for vertex %4, but &apos;%5&apos; holds %6.</source>
        <translation>%1 lee los bytes %2 a %3 para el vértice %4, pero &apos;%5&apos; contiene %6.</translation>
    </message>
    <message>
        <source>The uniform block &apos;%1&apos; has no buffer.</source>
        <translation>El bloque de uniforms &apos;%1&apos; no tiene búfer.</translation>
    </message>
    <message>
        <source>The offset of the uniform block &apos;%1&apos; must be a multiple of %2.</source>
        <translation>El offset del bloque de uniforms &apos;%1&apos; debe ser múltiplo de %2.</translation>
    </message>
    <message>
        <source>The uniform block &apos;%1&apos; needs %2 bytes from offset %3, but &apos;%4&apos; holds %5. Under std140 its members start at: %6.</source>
        <translation>El bloque de uniforms &apos;%1&apos; necesita %2 bytes desde el offset %3, pero &apos;%4&apos; contiene %5. Con std140, sus miembros empiezan en: %6.</translation>
    </message>
    <message>
        <source>%1 names unit %2, but the units are 0 to %3.</source>
        <translation>%1 indica la unidad %2, pero las unidades van de 0 a %3.</translation>
    </message>
    <message>
        <source>%1 is a %2, which WebGL does not have.</source>
        <translation>%1 es un %2, que no existe en WebGL.</translation>
    </message>
    <message>
        <source>%1 (%2) and %3 (%4) both read unit %5.</source>
        <translation>%1 (%2) y %3 (%4) leen la misma unidad, la %5.</translation>
    </message>
    <message>
        <source>No %1 texture is bound to unit %2.</source>
        <translation>No hay ninguna textura %1 vinculada a la unidad %2.</translation>
    </message>
    <message>
        <source>There is no texture &apos;%1&apos;.</source>
        <translation>No existe la textura &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 is a %2, but unit %3 has only &apos;%4&apos;, which is a %5.</source>
        <translation>%1 es un %2, pero la unidad %3 solo tiene &apos;%4&apos;, que es de tipo %5.</translation>
    </message>
    <message>
        <source>%1 is a %2, which needs a comparison, and &apos;%3&apos; has none.</source>
        <translation>%1 es un %2, que necesita una comparación, y &apos;%3&apos; no la tiene.</translation>
    </message>
    <message>
        <source>%1 is a %2, but &apos;%3&apos; has a comparison, which needs a shadow sampler.</source>
        <translation>%1 es un %2, pero &apos;%3&apos; tiene una comparación, que necesita un sampler de sombras.</translation>
    </message>
    <message>
        <source>%1 reads &apos;%2&apos;, which the draw also draws to through the target &apos;%3&apos;.</source>
        <translation>%1 lee &apos;%2&apos;, en la que el dibujo también escribe a través del destino &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>The texture &apos;%1&apos; is incomplete. %2</source>
        <translation>La textura &apos;%1&apos; está incompleta. %2</translation>
    </message>
    <message>
        <source>%1 samples black. %2</source>
        <translation>%1 lee negro. %2</translation>
    </message>
    <message>
        <source>%1 is never used, so the compiler removes it and getAttribLocation gives -1.</source>
        <translation>%1 nunca se usa, así que el compilador lo elimina y getAttribLocation da -1.</translation>
    </message>
    <message>
        <source>%1 is never used, so the compiler removes it and getUniformLocation gives null.</source>
        <translation>%1 nunca se usa, así que el compilador lo elimina y getUniformLocation da null.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is sound (%2), which is not played. It reads as silence.</source>
        <translation>&apos;%1&apos; es sonido (%2), que no se reproduce. Se lee como silencio.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no image%2, so a generated one stands in.</source>
        <translation>&apos;%1&apos; no tiene imagen%2, así que la sustituye una generada.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a video or a camera (%2), which is not played. A generated still stands in.</source>
        <translation>&apos;%1&apos; es un video o una cámara (%2), que no se reproduce. En su lugar se usa una imagen fija generada.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not on disk (%2), so a generated one of the same kind and size stands in.</source>
        <translation>&apos;%1&apos; no está en el disco (%2), así que la sustituye una generada del mismo tipo y tamaño.</translation>
    </message>
    <message>
        <source>The sound pass is kept, but not played.</source>
        <translation>La pasada de sonido se conserva, pero no se reproduce.</translation>
    </message>
    <message>
        <source>The draw makes POINTS, but the vertex shader of &apos;%1&apos; does not set gl_PointSize. Here they are one pixel; a browser may show none.</source>
        <translation>El dibujo genera POINTS, pero el shader de vértices de &apos;%1&apos; no asigna gl_PointSize. Aquí miden un píxel; un navegador puede no mostrar ninguno.</translation>
    </message>
    <message>
        <source>The buffers hold %1 vertices, but an index of type %2 can name only the first %3. Larger numbers wrap around.</source>
        <translation>Los búferes contienen %1 vértices, pero un índice de tipo %2 solo alcanza los primeros %3. Los números mayores vuelven a empezar desde 0.</translation>
    </message>
    <message>
        <source>The draw is hidden.</source>
        <translation>El dibujo está oculto.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a sound program, which is not run.</source>
        <translation>&apos;%1&apos; es un programa de sonido, que no se ejecuta.</translation>
    </message>
    <message>
        <source>The draw has no program%1. In a page, call linkProgram and then useProgram.</source>
        <translation>El dibujo no tiene programa%1. En una página, llama a linkProgram y luego a useProgram.</translation>
    </message>
    <message>
        <source>There is no program &apos;%1&apos;.</source>
        <translation>No existe el programa &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Write %1 for %2</source>
        <translation>Escribir %1 en lugar de %2</translation>
    </message>
    <message>
        <source>Replace the look-alike characters</source>
        <translation>Reemplazar los caracteres de aspecto similar</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot;</source>
        <translation>Añadir &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Move #version to the first line</source>
        <translation>Mover #version a la primera línea</translation>
    </message>
    <message>
        <source>Set gl_PointSize to 8</source>
        <translation>Asignar 8 a gl_PointSize</translation>
    </message>
    <message>
        <source>One of its colors has no texture.</source>
        <translation>Uno de sus colores no tiene textura.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be made. %2</source>
        <translation>No se puede crear &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds the keyboard or the last frame, and cannot be drawn to.</source>
        <translation>&apos;%1&apos; contiene el teclado o el último fotograma, y no se puede dibujar en ella.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, but depth needs a DEPTH format.</source>
        <translation>&apos;%1&apos; es %2, pero la profundidad necesita un formato DEPTH.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, which colors cannot be drawn to.</source>
        <translation>&apos;%1&apos; es %2, donde no se pueden dibujar colores.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a cube map, which is square and cannot follow the canvas.</source>
        <translation>&apos;%1&apos; es un mapa cúbico, que es cuadrado y no puede ajustarse al lienzo.</translation>
    </message>
    <message>
        <source>as large as the canvas</source>
        <translation>tamaño igual al del lienzo</translation>
    </message>
    <message>
        <source>The target &apos;%1&apos; is incomplete. %2</source>
        <translation>El destino &apos;%1&apos; está incompleto. %2</translation>
    </message>
    <message>
        <source>It has no textures.</source>
        <translation>No tiene texturas.</translation>
    </message>
    <message>
        <source>It can have at most %1 colors.</source>
        <translation>Puede tener como máximo %1 colores.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is attached twice.</source>
        <translation>&apos;%1&apos; está adjunta dos veces.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, but &apos;%3&apos; is %4.</source>
        <translation>&apos;%1&apos; es de %2, pero &apos;%3&apos; es de %4.</translation>
    </message>
    <message>
        <source>There is no target &apos;%1&apos;.</source>
        <translation>No existe el destino &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>There is no layer %1. Layers count from 0, and the target &apos;%2&apos; has %3.</source>
        <translation>No existe la capa %1. Las capas se cuentan desde 0 y el destino &apos;%2&apos; tiene %3.</translation>
    </message>
    <message>
        <source>At %1 × %2 it is past the limit of %3 a side or %4 MiB.</source>
        <translation>A %1 × %2, supera el límite de %3 por lado o de %4 MiB.</translation>
    </message>
    <message>
        <source>Not all six faces have an image of one size.</source>
        <translation>Las seis caras no tienen todas una imagen del mismo tamaño.</translation>
    </message>
    <message>
        <source>It has been given no image.</source>
        <translation>No se le ha dado ninguna imagen.</translation>
    </message>
    <message>
        <source>A cube map needs six square faces.</source>
        <translation>Un mapa cúbico necesita seis caras cuadradas.</translation>
    </message>
    <message>
        <source>A 2D texture has one image.</source>
        <translation>Una textura 2D tiene una sola imagen.</translation>
    </message>
    <message>
        <source>Its image cannot be decoded: %1.</source>
        <translation>Su imagen no se puede decodificar: %1.</translation>
    </message>
    <message>
        <source>Its images differ in size.</source>
        <translation>Sus imágenes tienen tamaños distintos.</translation>
    </message>
    <message>
        <source>Its data must be UNSIGNED_BYTE, HALF_FLOAT or FLOAT.</source>
        <translation>Sus datos deben ser UNSIGNED_BYTE, HALF_FLOAT o FLOAT.</translation>
    </message>
    <message>
        <source>A depth texture is only filled by drawing to it, and cannot be 3D.</source>
        <translation>Una textura de profundidad solo se llena dibujando en ella, y no puede ser 3D.</translation>
    </message>
    <message>
        <source>The keyboard and the last frame are 2D textures.</source>
        <translation>El teclado y el último fotograma son texturas 2D.</translation>
    </message>
    <message>
        <source>Its size and format need %1 bytes, but its data holds %2.</source>
        <translation>Su tamaño y su formato necesitan %1 bytes, pero sus datos ocupan %2.</translation>
    </message>
    <message>
        <source>%1 does not fit %2, which holds whole numbers from %3 to %4.</source>
        <translation>%1 no cabe en %2, que admite enteros de %3 a %4.</translation>
    </message>
    <message>
        <source>%1 is too large for %2.</source>
        <translation>%1 es demasiado grande para %2.</translation>
    </message>
    <message>
        <source>The file and the line where a captured page made this call.</source>
        <translation>El archivo y la línea donde una página capturada hizo esta llamada.</translation>
    </message>
    <message>
        <source>Whose rules apply: WebGL 1&apos;s or 2&apos;s.</source>
        <translation>Qué reglas se aplican: las de WebGL 1 o las de WebGL 2.</translation>
    </message>
    <message>
        <source>Keep four samples for each pixel, which smooths edges.</source>
        <translation>Guarda cuatro muestras por píxel, lo que suaviza los bordes.</translation>
    </message>
    <message>
        <source>Store alpha, through which a page would show.</source>
        <translation>Almacena el alfa, a través del cual se vería la página.</translation>
    </message>
    <message>
        <source>A page takes the colors as already multiplied by their alpha.</source>
        <translation>Una página considera los colores ya multiplicados por su alfa.</translation>
    </message>
    <message>
        <source>Have a depth buffer. Without one, the depth test always passes.</source>
        <translation>Usa un búfer de profundidad. Sin él, la prueba de profundidad siempre se supera.</translation>
    </message>
    <message>
        <source>Have a stencil buffer. Without one, the stencil test always passes.</source>
        <translation>Usa un búfer de stencil. Sin él, la prueba de stencil siempre se supera.</translation>
    </message>
    <message>
        <source>The typed array that the bytes were written as. Attributes may read them as another type.</source>
        <translation>El array tipado con el que se escribieron los bytes. Los atributos pueden leerlos como otro tipo.</translation>
    </message>
    <message>
        <source>The vertex shader&apos;s input that this feeds.</source>
        <translation>La entrada del shader de vértices a la que alimenta.</translation>
    </message>
    <message>
        <source>A matrix input takes one attribute for each column.</source>
        <translation>Una entrada de tipo matriz ocupa un atributo por columna.</translation>
    </message>
    <message>
        <source>enableVertexAttribArray: read from the buffer. When off, every vertex gets the constant.</source>
        <translation>enableVertexAttribArray: lee del búfer. Si se desactiva, cada vértice recibe la constante.</translation>
    </message>
    <message>
        <source>The buffer that was bound to ARRAY_BUFFER when the pointer was set.</source>
        <translation>El búfer que estaba vinculado a ARRAY_BUFFER cuando se estableció el puntero.</translation>
    </message>
    <message>
        <source>How many numbers each vertex reads. Missing ones are filled from (0, 0, 0, 1).</source>
        <translation>Cuántos números lee cada vértice. Los que faltan se toman de (0, 0, 0, 1).</translation>
    </message>
    <message>
        <source>How each number is stored in the buffer.</source>
        <translation>Cómo se almacena cada número en el búfer.</translation>
    </message>
    <message>
        <source>Scale whole numbers to 0 to 1, or to -1 to 1 if they are signed.</source>
        <translation>Escala los enteros al rango de 0 a 1, o de -1 a 1 si tienen signo.</translation>
    </message>
    <message>
        <source>vertexAttribIPointer: keep whole numbers whole, for an int or uint input.</source>
        <translation>vertexAttribIPointer: mantiene los enteros como enteros, para una entrada int o uint.</translation>
    </message>
    <message>
        <source>Bytes from one vertex to the next. 0 means that they follow each other with no gap.</source>
        <translation>Bytes de un vértice al siguiente. 0 significa que van seguidos, sin huecos.</translation>
    </message>
    <message>
        <source>Bytes from the start of the buffer to the first vertex.</source>
        <translation>Bytes desde el inicio del búfer hasta el primer vértice.</translation>
    </message>
    <message>
        <source>vertexAttribDivisor: move on once for this many instances. 0 moves on for each vertex.</source>
        <translation>vertexAttribDivisor: avanza una vez cada tantas instancias. Con 0, avanza en cada vértice.</translation>
    </message>
    <message>
        <source>vertexAttrib4f: what the input reads while it is not enabled.</source>
        <translation>vertexAttrib4f: lo que lee la entrada mientras no está activada.</translation>
    </message>
    <message>
        <source>How each input of a vertex shader reads a buffer.</source>
        <translation>Cómo lee un búfer cada entrada de un shader de vértices.</translation>
    </message>
    <message>
        <source>The ELEMENT_ARRAY_BUFFER, which drawElements reads.</source>
        <translation>El ELEMENT_ARRAY_BUFFER, que lee drawElements.</translation>
    </message>
    <message>
        <source>webgl has a vertex and a fragment shader. fragment has only the second, and covers the canvas. So does shadertoy, whose code is a mainImage(). sound is kept, and not run.</source>
        <translation>webgl tiene un shader de vértices y uno de fragmentos. fragment solo tiene el segundo y cubre el lienzo. Igual que shadertoy, cuyo código es un mainImage(). sound se conserva, pero no se ejecuta.</translation>
    </message>
    <message>
        <source>TEXTURE_MIN_FILTER: how texels are mixed when the texture looks smaller than it is.</source>
        <translation>TEXTURE_MIN_FILTER: cómo se mezclan los téxeles cuando la textura se ve más pequeña de lo que es.</translation>
    </message>
    <message>
        <source>TEXTURE_MAG_FILTER: how texels are mixed when the texture looks larger than it is.</source>
        <translation>TEXTURE_MAG_FILTER: cómo se mezclan los téxeles cuando la textura se ve más grande de lo que es.</translation>
    </message>
    <message>
        <source>TEXTURE_WRAP_S: what lies left and right of the texture.</source>
        <translation>TEXTURE_WRAP_S: qué hay a la izquierda y a la derecha de la textura.</translation>
    </message>
    <message>
        <source>TEXTURE_WRAP_T: what lies above and below the texture.</source>
        <translation>TEXTURE_WRAP_T: qué hay encima y debajo de la textura.</translation>
    </message>
    <message>
        <source>TEXTURE_WRAP_R: what lies in front of and behind a 3D texture.</source>
        <translation>TEXTURE_WRAP_R: qué hay delante y detrás de una textura 3D.</translation>
    </message>
    <message>
        <source>TEXTURE_COMPARE_FUNC: how a shadow sampler compares its reference with the stored depth.</source>
        <translation>TEXTURE_COMPARE_FUNC: cómo compara un sampler de sombras su referencia con la profundidad almacenada.</translation>
    </message>
    <message>
        <source>The target that it binds to, which decides the type of sampler that reads it.</source>
        <translation>El target al que se vincula, que decide el tipo de sampler que la lee.</translation>
    </message>
    <message>
        <source>The channels that are stored, and their precision.</source>
        <translation>Los canales que se almacenan y su precisión.</translation>
    </message>
    <message>
        <source>UNPACK_FLIP_Y_WEBGL: put an image&apos;s bottom row at t = 0.</source>
        <translation>UNPACK_FLIP_Y_WEBGL: pone la fila inferior de una imagen en t = 0.</translation>
    </message>
    <message>
        <source>UNPACK_PREMULTIPLY_ALPHA_WEBGL: multiply colors by their alpha on upload.</source>
        <translation>UNPACK_PREMULTIPLY_ALPHA_WEBGL: multiplica los colores por su alfa al cargarlos.</translation>
    </message>
    <message>
        <source>texParameteri: how the texture is read.</source>
        <translation>texParameteri: cómo se lee la textura.</translation>
    </message>
    <message>
        <source>Its own images or data, the keys, the canvas&apos;s last frame, or what stands in for a missing medium.</source>
        <translation>Sus propias imágenes o datos, las teclas, el último fotograma del lienzo o lo que sustituye a un archivo multimedia que falta.</translation>
    </message>
    <message>
        <source>Texels in a row. Images bring their own size, and a target may give it the canvas&apos;s.</source>
        <translation>Téxeles por fila. Las imágenes traen su propio tamaño, y un destino puede darle el del lienzo.</translation>
    </message>
    <message>
        <source>Rows of texels.</source>
        <translation>Filas de téxeles.</translation>
    </message>
    <message>
        <source>Layers of a 3D or array texture.</source>
        <translation>Capas de una textura 3D o de tipo array.</translation>
    </message>
    <message>
        <source>How each number of typed-in data is stored.</source>
        <translation>Cómo se almacena cada número de los datos escritos a mano.</translation>
    </message>
    <message>
        <source>COLOR_ATTACHMENT0 and on: the texture that takes each output of the fragment shader.</source>
        <translation>COLOR_ATTACHMENT0 y siguientes: la textura que recibe cada salida del shader de fragmentos.</translation>
    </message>
    <message>
        <source>A texture of a DEPTH format. Without one, the depth test always passes.</source>
        <translation>Una textura con un formato DEPTH. Sin ella, la prueba de profundidad siempre se supera.</translation>
    </message>
    <message>
        <source>Its textures take the size of the canvas.</source>
        <translation>Sus texturas toman el tamaño del lienzo.</translation>
    </message>
    <message>
        <source>Its textures last from frame to frame, and a draw to them may read what they held before.</source>
        <translation>Sus texturas se conservan de un fotograma a otro, y un dibujo en ellas puede leer lo que contenían antes.</translation>
    </message>
    <message>
        <source>CULL_FACE: skip the triangles that face one way.</source>
        <translation>CULL_FACE: omite los triángulos que miran hacia un lado.</translation>
    </message>
    <message>
        <source>cullFace: which triangles are skipped.</source>
        <translation>cullFace: qué triángulos se omiten.</translation>
    </message>
    <message>
        <source>frontFace: the order of the corners, on screen, of a triangle that faces the viewer.</source>
        <translation>frontFace: el orden, en pantalla, de las esquinas de un triángulo que está de frente.</translation>
    </message>
    <message>
        <source>DEPTH_TEST: keep a fragment only if its depth passes the comparison.</source>
        <translation>DEPTH_TEST: conserva un fragmento solo si su profundidad supera la comparación.</translation>
    </message>
    <message>
        <source>depthFunc: how the new depth must compare with the stored one.</source>
        <translation>depthFunc: cómo debe ser la nueva profundidad respecto a la almacenada.</translation>
    </message>
    <message>
        <source>depthMask: store the depth of fragments that pass.</source>
        <translation>depthMask: almacena la profundidad de los fragmentos que pasan.</translation>
    </message>
    <message>
        <source>depthRange: the depths that the near and the far plane get.</source>
        <translation>depthRange: las profundidades que reciben los planos cercano y lejano.</translation>
    </message>
    <message>
        <source>polygonOffset: a factor of the slope, and units, added to a triangle&apos;s depth.</source>
        <translation>polygonOffset: un factor de la pendiente, y unidades, que se suman a la profundidad de un triángulo.</translation>
    </message>
    <message>
        <source>stencilFunc: how the reference must compare with the stored value.</source>
        <translation>stencilFunc: cómo debe ser la referencia respecto al valor almacenado.</translation>
    </message>
    <message>
        <source>stencilOp: what happens to the stored value when the stencil test fails.</source>
        <translation>stencilOp: qué le ocurre al valor almacenado cuando falla la prueba de stencil.</translation>
    </message>
    <message>
        <source>stencilOp: what happens when the stencil test passes and the depth test fails.</source>
        <translation>stencilOp: qué ocurre cuando se supera la prueba de stencil y falla la de profundidad.</translation>
    </message>
    <message>
        <source>stencilOp: what happens when both tests pass.</source>
        <translation>stencilOp: qué ocurre cuando se superan ambas pruebas.</translation>
    </message>
    <message>
        <source>STENCIL_TEST: needs a canvas with a stencil buffer.</source>
        <translation>STENCIL_TEST: necesita un lienzo con búfer de stencil.</translation>
    </message>
    <message>
        <source>stencilFunc: the reference value.</source>
        <translation>stencilFunc: el valor de referencia.</translation>
    </message>
    <message>
        <source>stencilFunc: the bits that are compared.</source>
        <translation>stencilFunc: los bits que se comparan.</translation>
    </message>
    <message>
        <source>stencilMask: the bits that may change.</source>
        <translation>stencilMask: los bits que pueden cambiar.</translation>
    </message>
    <message>
        <source>For triangles that face the viewer, and for points and lines.</source>
        <translation>Para los triángulos que están de frente, y para puntos y líneas.</translation>
    </message>
    <message>
        <source>Other rules for triangles that face away.</source>
        <translation>Otras reglas para los triángulos que están de espaldas.</translation>
    </message>
    <message>
        <source>blendEquation: how the two weighted values are combined.</source>
        <translation>blendEquation: cómo se combinan los dos valores ponderados.</translation>
    </message>
    <message>
        <source>blendFunc: the weight of the fragment&apos;s value.</source>
        <translation>blendFunc: el peso del valor del fragmento.</translation>
    </message>
    <message>
        <source>blendFunc: the weight of the value that is already there.</source>
        <translation>blendFunc: el peso del valor que ya hay.</translation>
    </message>
    <message>
        <source>BLEND: mix the fragment with what is there, in place of replacing it.</source>
        <translation>BLEND: mezcla el fragmento con lo que ya hay, en lugar de reemplazarlo.</translation>
    </message>
    <message>
        <source>For red, green and blue.</source>
        <translation>Para rojo, verde y azul.</translation>
    </message>
    <message>
        <source>blendFuncSeparate: other rules for alpha.</source>
        <translation>blendFuncSeparate: otras reglas para el alfa.</translation>
    </message>
    <message>
        <source>blendColor: what the CONSTANT factors stand for.</source>
        <translation>blendColor: el valor de los factores CONSTANT.</translation>
    </message>
    <message>
        <source>SAMPLE_ALPHA_TO_COVERAGE: on an antialiased canvas, alpha decides how much of a pixel is covered.</source>
        <translation>SAMPLE_ALPHA_TO_COVERAGE: en un lienzo con antialiasing, el alfa decide qué parte de un píxel se cubre.</translation>
    </message>
    <message>
        <source>activeTexture: the number that a sampler uniform must hold to read this texture.</source>
        <translation>activeTexture: el número que debe tener un uniform sampler para leer esta textura.</translation>
    </message>
    <message>
        <source>bindSampler: a sampler object, whose settings take the place of the texture&apos;s own.</source>
        <translation>bindSampler: un objeto sampler, cuyos ajustes sustituyen a los de la textura.</translation>
    </message>
    <message>
        <source>The uniform block, as the shader names it.</source>
        <translation>El bloque de uniforms, con el nombre que le da el shader.</translation>
    </message>
    <message>
        <source>bindBufferRange: the buffer that holds its members, laid out as std140.</source>
        <translation>bindBufferRange: el búfer que contiene sus miembros, dispuestos según std140.</translation>
    </message>
    <message>
        <source>bindFramebuffer: the textures that are drawn to. With none, it is the canvas.</source>
        <translation>bindFramebuffer: las texturas en las que se dibuja. Si no hay, es el lienzo.</translation>
    </message>
    <message>
        <source>The layer of the target&apos;s textures, or a cube map&apos;s face: 0 to 5 for +X, -X, +Y, -Y, +Z, -Z.</source>
        <translation>La capa de las texturas del destino, o la cara de un mapa cúbico: de 0 a 5 para +X, -X, +Y, -Y, +Z, -Z.</translation>
    </message>
    <message>
        <source>Skip this step.</source>
        <translation>Omite este paso.</translation>
    </message>
    <message>
        <source>clearColor: fill the color buffer with this.</source>
        <translation>clearColor: llena el búfer de color con esto.</translation>
    </message>
    <message>
        <source>clearDepth: fill the depth buffer with this; 1 is the farthest.</source>
        <translation>clearDepth: llena el búfer de profundidad con esto; 1 es lo más lejano.</translation>
    </message>
    <message>
        <source>clearStencil: fill the stencil buffer with this.</source>
        <translation>clearStencil: llena el búfer de stencil con esto.</translation>
    </message>
    <message>
        <source>scissor: clear only this box: x and y from the bottom left, width, height.</source>
        <translation>scissor: borra solo este rectángulo: x e y desde abajo a la izquierda, ancho, alto.</translation>
    </message>
    <message>
        <source>colorMask: which of red, green, blue and alpha are written.</source>
        <translation>colorMask: qué canales se escriben: rojo, verde, azul y alfa.</translation>
    </message>
    <message>
        <source>How vertices are joined into points, lines or triangles.</source>
        <translation>Cómo se unen los vértices en puntos, líneas o triángulos.</translation>
    </message>
    <message>
        <source>drawArrays: the first vertex.</source>
        <translation>drawArrays: el primer vértice.</translation>
    </message>
    <message>
        <source>How many vertices or indices are drawn; not floats, and not triangles.</source>
        <translation>Cuántos vértices o índices se dibujan; no floats ni triángulos.</translation>
    </message>
    <message>
        <source>With a type, this is drawElements and reads the index buffer. With none, it is drawArrays.</source>
        <translation>Con un tipo, es drawElements y lee el búfer de índices. Sin él, es drawArrays.</translation>
    </message>
    <message>
        <source>drawElements: bytes from the start of the index buffer.</source>
        <translation>drawElements: bytes desde el inicio del búfer de índices.</translation>
    </message>
    <message>
        <source>How many times the vertices are drawn, each time with the next gl_InstanceID.</source>
        <translation>Cuántas veces se dibujan los vértices, cada vez con el siguiente gl_InstanceID.</translation>
    </message>
    <message>
        <source>Feed inputs that have no value by their name, such as u_time or aNormal.</source>
        <translation>Alimenta según su nombre las entradas sin valor, como u_time o aNormal.</translation>
    </message>
    <message>
        <source>The textures on the texture units.</source>
        <translation>Las texturas de las unidades de textura.</translation>
    </message>
    <message>
        <source>The buffers behind the uniform blocks.</source>
        <translation>Los búferes que hay tras los bloques de uniforms.</translation>
    </message>
    <message>
        <source>viewport: the box that clip space maps to: x and y from the bottom left, width, height.</source>
        <translation>viewport: el rectángulo al que se lleva el espacio de recorte: x e y desde abajo a la izquierda, ancho, alto.</translation>
    </message>
    <message>
        <source>scissor: draw only in this box: x and y from the bottom left, width, height.</source>
        <translation>scissor: dibuja solo en este rectángulo: x e y desde abajo a la izquierda, ancho, alto.</translation>
    </message>
    <message>
        <source>Skipping triangles by the way they face.</source>
        <translation>Omitir triángulos según hacia dónde miran.</translation>
    </message>
    <message>
        <source>Hiding fragments behind others.</source>
        <translation>Ocultar los fragmentos que quedan detrás de otros.</translation>
    </message>
    <message>
        <source>Masking fragments by marks that earlier steps left.</source>
        <translation>Enmascarar fragmentos con las marcas que dejaron los pasos anteriores.</translation>
    </message>
    <message>
        <source>Mixing fragments with what is already drawn.</source>
        <translation>Mezclar los fragmentos con lo ya dibujado.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of %2.</source>
        <translation>&quot;%1&quot; no es ninguno de estos: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>&quot;%1&quot; no es un número.</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 no es un entero de %2 a %3.</translation>
    </message>
    <message>
        <source>This takes %1 values, not %2.</source>
        <translation>Esto requiere %1 valores, no %2.</translation>
    </message>
    <message>
        <source>There is no field %1.</source>
        <translation>No existe el campo %1.</translation>
    </message>
    <message>
        <source>The session has changed since this fix was worked out.</source>
        <translation>La sesión cambió desde que se preparó esta corrección.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>it is a folder or a device, not a file</source>
        <translation>es una carpeta o un dispositivo, no un archivo</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>It is not in UTF-8 or UTF-16, and saving would destroy the characters shown as &quot;%1&quot;, from line %2 on. Retype or delete them, or save under another name.</source>
        <translation>No está en UTF-8 ni UTF-16, y al guardar se perderían los caracteres que se muestran como &quot;%1&quot;, a partir de la línea %2. Vuelve a escribirlos, bórralos o guarda con otro nombre.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>En %1: %2</translation>
    </message>
    <message>
        <source>expected %1.</source>
        <translation>se esperaba %1.</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>clave desconocida &quot;%1&quot;. Las claves válidas aquí son: %2.</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>un objeto entre { }</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3.</source>
        <translation>%1 no está entre %2 y %3.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un entero</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>expected one of %1.</source>
        <translation>se esperaba uno de estos: %1.</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>una lista entre [ ]</translation>
    </message>
    <message>
        <source>there are %1, and the limit is %2.</source>
        <translation>hay %1, y el límite es %2.</translation>
    </message>
    <message>
        <source>a &quot;name&quot;</source>
        <translation>un &quot;name&quot;</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice.</source>
        <translation>el nombre &quot;%1&quot; se usa dos veces.</translation>
    </message>
    <message>
        <source>a list of %1 values</source>
        <translation>una lista de %1 valores</translation>
    </message>
    <message>
        <source>a step: an object with the key &quot;draw&quot; or &quot;clear&quot;</source>
        <translation>un paso: un objeto con la clave &quot;draw&quot; o &quot;clear&quot;</translation>
    </message>
    <message>
        <source>one of the keys %1</source>
        <translation>una de las claves %1</translation>
    </message>
    <message>
        <source>at most %1 numbers</source>
        <translation>un máximo de %1 números</translation>
    </message>
    <message>
        <source>and one of value, builtIn, stack (with planar), series, textureSize</source>
        <translation>y una de estas: value, builtIn, stack (con planar), series, textureSize</translation>
    </message>
    <message>
        <source>the key &quot;file&quot;</source>
        <translation>la clave &quot;file&quot;</translation>
    </message>
    <message>
        <source>valid base64</source>
        <translation>base64 válido</translation>
    </message>
    <message>
        <source>expected a number.</source>
        <translation>se esperaba un número.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The JSON is damaged at line %1, column %2: %3.</source>
        <translation>El JSON está dañado en la línea %1, columna %2: %3.</translation>
    </message>
    <message>
        <source>It has format version %1, and this Shaderscope reads up to version %2. A newer Shaderscope will open it.</source>
        <translation>Tiene la versión de formato %1, y este Shaderscope lee hasta la versión %2. Un Shaderscope más reciente podrá abrirlo.</translation>
    </message>
    <message>
        <source>It is no session: a session starts with its format version, &quot;shaderscope&quot;: 1.</source>
        <translation>No es una sesión: una sesión empieza con su versión de formato, &quot;shaderscope&quot;: 1.</translation>
    </message>
    <message>
        <source>fov</source>
        <translation>fov</translation>
    </message>
    <message>
        <source>aspect</source>
        <translation>aspecto</translation>
    </message>
    <message>
        <source>eye x</source>
        <translation>ojo x</translation>
    </message>
    <message>
        <source>at x</source>
        <translation>hacia x</translation>
    </message>
    <message>
        <source>up x</source>
        <translation>arriba x</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ángulo</translation>
    </message>
    <message>
        <source>width</source>
        <translation>ancho</translation>
    </message>
    <message>
        <source>height</source>
        <translation>alto</translation>
    </message>
    <message>
        <source>of &apos;%1&apos;</source>
        <translation>de &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>With each call expanded, it is longer than the limit of %1 million instructions.</source>
        <translation>Con cada llamada expandida, supera el límite de %1 millones de instrucciones.</translation>
    </message>
    <message>
        <source>Macros make the shader longer than the limit of %1 million tokens, or nest too deeply.</source>
        <translation>Las macros hacen que el shader supere el límite de %1 millones de tokens, o se anidan demasiado.</translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation>No se abrió nada.</translation>
    </message>
    <message>
        <source>The textures before it take up the limit of %1 MiB.</source>
        <translation>Las texturas anteriores ya ocupan el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>Reading the shaders…</source>
        <translation>Leyendo los shaders…</translation>
    </message>
    <message>
        <source>%1, whose results are kept as the browser computed them</source>
        <translation>%1, cuyos resultados se conservan tal como los calculó el navegador</translation>
    </message>
    <message>
        <source>%1 with the canvas, a layer or a mip level</source>
        <translation>%1 con el lienzo, una capa o un nivel de mipmap</translation>
    </message>
    <message>
        <source>a texture that the browser cannot read back</source>
        <translation>una textura que el navegador no puede volver a leer</translation>
    </message>
    <message>
        <source>integers as a target</source>
        <translation>enteros como destino</translation>
    </message>
    <message>
        <source>layers that it both fills and draws to</source>
        <translation>capas que rellena y en las que también dibuja</translation>
    </message>
    <message>
        <source>A texture of integers needs the filter NEAREST.</source>
        <translation>Una textura de enteros necesita el filtro NEAREST.</translation>
    </message>
    <message>
        <source>It has %1 mip levels, and WebGL 1 needs all %2.</source>
        <translation>Tiene %1 niveles de mipmap y WebGL 1 necesita los %2.</translation>
    </message>
    <message>
        <source>%1 is a %2, which cannot read &apos;%3&apos;, a texture of %4.</source>
        <translation>%1 es un %2, que no puede leer &apos;%3&apos;, una textura %4.</translation>
    </message>
    <message>
        <source>%1 needs integers for its data.</source>
        <translation>%1 necesita datos enteros.</translation>
    </message>
    <message>
        <source>At %1 × %2 it can have %3 mip levels, not %4.</source>
        <translation>Con %1 × %2 puede tener %3 niveles de mipmap, no %4.</translation>
    </message>
    <message>
        <source>How many mip levels the data holds, largest first. More than one take the place of generateMipmap.</source>
        <translation>Cuántos niveles de mipmap contienen los datos, del mayor al menor. Si hay más de uno, sustituyen a generateMipmap.</translation>
    </message>
    <message>
        <source>transform feedback</source>
        <translation>transform feedback</translation>
    </message>
    <message>
        <source>only some of a texture&apos;s generated mip levels</source>
        <translation>solo algunos de los niveles de mipmap generados de una textura</translation>
    </message>
    <message>
        <source>a texture that is kept as the frame left it, though a draw read it earlier</source>
        <translation>una textura que se conserva como la dejó el fotograma, aunque un dibujo la leyó antes</translation>
    </message>
    <message>
        <source>The page&apos;s uniforms are recorded for %1 s.</source>
        <translation>Los uniforms de la página se grabaron durante %1 s.</translation>
    </message>
    <message>
        <source>The page must call enableVertexAttribArray for it.</source>
        <translation>La página debe llamar a enableVertexAttribArray para él.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nada coincide.</translation>
    </message>
    <message>
        <source>All that is drawn has an alpha of 0. The picture here is opaque, but the page&apos;s own background shows through there.</source>
        <translation>Todo lo que se dibuja tiene un alfa de 0. Aquí la imagen es opaca, pero en la página se ve su propio fondo en ese lugar.</translation>
    </message>
</context>
<context>
    <name>shaderscope::Assistant</name>
    <message>
        <source>Completions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Ctrl+drag changes it, and Ctrl+click gives its controls.</source>
        <translation>Ctrl+arrastrar lo cambia, y Ctrl+clic muestra sus controles.</translation>
    </message>
</context>
<context>
    <name>shaderscope::AttributesPanel</name>
    <message>
        <source>Give It a Buffer</source>
        <translation>Darle un búfer</translation>
    </message>
    <message>
        <source>Set by Hand</source>
        <translation>Asignar a mano</translation>
    </message>
    <message>
        <source>location %1</source>
        <translation>ubicación %1</translation>
    </message>
    <message>
        <source>not used, so its location is -1</source>
        <translation>sin usar, así que su ubicación es -1</translation>
    </message>
    <message>
        <source>Declare an attribute in the selected draw&apos;s vertex shader, and it appears here.</source>
        <translation>Declara un atributo en el shader de vértices del dibujo seleccionado y aparecerá aquí.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>of the vertex array &apos;%1&apos;</source>
        <translation>del array de vértices &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>shaderscope::BufferPanel</name>
    <message>
        <source>Buffer</source>
        <translation>Búfer</translation>
    </message>
    <message>
        <source>Element type</source>
        <translation>Tipo de elemento</translation>
    </message>
    <message>
        <source>There is no buffer yet. Add one from the Scene menu, then type or paste its numbers here.</source>
        <translation>Aún no hay ningún búfer. Añade uno desde el menú Escena y luego escribe o pega aquí sus números.</translation>
    </message>
    <message>
        <source>Import or export</source>
        <translation>Importar o exportar</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>&amp;Import CSV or Raw Bytes…</source>
        <translation>&amp;Importar CSV o bytes en bruto…</translation>
    </message>
    <message>
        <source>&amp;Export CSV or Raw Bytes…</source>
        <translation>&amp;Exportar CSV o bytes en bruto…</translation>
    </message>
    <message>
        <source>Store the same vertices another way</source>
        <translation>Almacenar los mismos vértices de otra forma</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>The typed array that holds the numbers. Choosing another converts them, and what reads them follows.</source>
        <translation>El array tipado que contiene los números. Si eliges otro, se convierten, y lo que los lee se adapta.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Paste an array or spreadsheet cells at the selection, or in place of everything</source>
        <translation>Pegar un array o celdas de una hoja de cálculo en la selección, o en lugar de todo</translation>
    </message>
    <message>
        <source>+ Row</source>
        <translation>+ Fila</translation>
    </message>
    <message>
        <source>Add a row after the selected one</source>
        <translation>Añadir una fila tras la seleccionada</translation>
    </message>
    <message>
        <source>− Rows</source>
        <translation>− Filas</translation>
    </message>
    <message>
        <source>Remove the selected rows</source>
        <translation>Quitar las filas seleccionadas</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Any padding is hatched, and any overlap outlined in red.</source>
        <translation>El relleno aparece rayado, y los solapamientos, con borde rojo.</translation>
    </message>
    <message>
        <source>%1 reads %2 bytes past the end (×).</source>
        <translation>%1 lee %2 bytes más allá del final (×).</translation>
    </message>
    <message>
        <source>Indices, by primitive.</source>
        <translation>Índices, por primitiva.</translation>
    </message>
    <message>
        <source>No attribute reads it yet.</source>
        <translation>Aún no lo lee ningún atributo.</translation>
    </message>
    <message>
        <source>%1 bytes in %2 rows. %3</source>
        <translation>%1 bytes en %2 filas. %3</translation>
    </message>
    <message>
        <source>Convert %1</source>
        <translation>Convertir %1</translation>
    </message>
    <message>
        <source>Add a Row to %1</source>
        <translation>Añadir una fila a %1</translation>
    </message>
    <message>
        <source>Select the rows to remove first.</source>
        <translation>Selecciona primero las filas que quieres quitar.</translation>
    </message>
    <message>
        <source>Remove Rows from %1</source>
        <translation>Quitar filas de %1</translation>
    </message>
    <message>
        <source>Import into the Buffer</source>
        <translation>Importar al búfer</translation>
    </message>
    <message>
        <source>Numbers (*.csv *.tsv *.txt *.json)</source>
        <translation>Números (*.csv *.tsv *.txt *.json)</translation>
    </message>
    <message>
        <source>Raw bytes (*)</source>
        <translation>Bytes en bruto (*)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>Import into %1</source>
        <translation>Importar a %1</translation>
    </message>
    <message>
        <source>Export the Buffer</source>
        <translation>Exportar el búfer</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Raw bytes (*.bin)</source>
        <translation>Bytes en bruto (*.bin)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>The buffer was not exported.</source>
        <translation>No se exportó el búfer.</translation>
    </message>
    <message>
        <source>Interleave into One Buffer</source>
        <translation>Intercalar en un solo búfer</translation>
    </message>
    <message>
        <source>Split into a Buffer Each</source>
        <translation>Separar en un búfer por atributo</translation>
    </message>
    <message>
        <source>Repack %1 as Normalized Bytes</source>
        <translation>Reempaquetar %1 como bytes normalizados</translation>
    </message>
    <message>
        <source>From %1 to %2 bytes, %3 % less. No value moved by more than %4.</source>
        <translation>De %1 a %2 bytes, un %3 % menos. Ningún valor cambió más de %4.</translation>
    </message>
</context>
<context>
    <name>shaderscope::ByteMap</name>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>%1, element %2</source>
        <translation>%1, elemento %2</translation>
    </message>
    <message>
        <source>%1 of vertex %2</source>
        <translation>%1 del vértice %2</translation>
    </message>
    <message>
        <source>Byte %1 is not read by any attribute.</source>
        <translation>Ningún atributo lee el byte %1.</translation>
    </message>
    <message>
        <source>Byte %1 is past the end, but is read as %2.</source>
        <translation>El byte %1 está más allá del final, pero se lee como %2.</translation>
    </message>
    <message>
        <source>Byte %1 is read more than once: %2.</source>
        <translation>El byte %1 se lee más de una vez: %2.</translation>
    </message>
    <message>
        <source>Byte %1: %2.</source>
        <translation>Byte %1: %2.</translation>
    </message>
</context>
<context>
    <name>shaderscope::CallsPanel</name>
    <message>
        <source>Play the Calls</source>
        <translation>Reproducir las llamadas</translation>
    </message>
    <message>
        <source>Stop Stepping</source>
        <translation>Salir del paso a paso</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Go back to the selected draw and the live picture</source>
        <translation>Volver al dibujo seleccionado y a la imagen en vivo</translation>
    </message>
    <message>
        <source>First Call</source>
        <translation>Primera llamada</translation>
    </message>
    <message>
        <source>Previous Call</source>
        <translation>Llamada anterior</translation>
    </message>
    <message>
        <source>Next Call</source>
        <translation>Llamada siguiente</translation>
    </message>
    <message>
        <source>Copy as Code</source>
        <translation>Copiar como código</translation>
    </message>
    <message>
        <source>Choose a call, or press Play, and the diagram shows the state after it.</source>
        <translation>Elige una llamada o pulsa Reproducir, y el diagrama mostrará el estado tras ella.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Writing the code…</source>
        <translation>Escribiendo el código…</translation>
    </message>
    <message>
        <source>Copied. The code draws this frame on a page that has a &lt;canvas&gt;.</source>
        <translation>Copiado. El código dibuja este fotograma en una página que tenga un &lt;canvas&gt;.</translation>
    </message>
</context>
<context>
    <name>shaderscope::CanvasMenu</name>
    <message>
        <source>&amp;Canvas</source>
        <translation>&amp;Lienzo</translation>
    </message>
    <message>
        <source>Change Canvas</source>
        <translation>Cambiar el lienzo</translation>
    </message>
    <message>
        <source>&amp;Fill the Panel</source>
        <translation>&amp;Llenar el panel</translation>
    </message>
    <message>
        <source>Other &amp;Size…</source>
        <translation>&amp;Otro tamaño…</translation>
    </message>
    <message>
        <source>WebGL &amp;%1 Rules</source>
        <translation>Reglas de WebGL &amp;%1</translation>
    </message>
    <message>
        <source>&amp;Antialiasing</source>
        <translation>&amp;Antialiasing</translation>
    </message>
    <message>
        <source>A&amp;lpha</source>
        <translation>Al&amp;fa</translation>
    </message>
    <message>
        <source>&amp;Premultiplied Alpha</source>
        <translation>Alfa pre&amp;multiplicado</translation>
    </message>
    <message>
        <source>&amp;Depth Buffer</source>
        <translation>Búfer de &amp;profundidad</translation>
    </message>
    <message>
        <source>S&amp;tencil Buffer</source>
        <translation>Búfer de &amp;stencil</translation>
    </message>
    <message>
        <source>Loop &amp;Budget…</source>
        <translation>&amp;Tope de iteraciones…</translation>
    </message>
    <message>
        <source>Loop Budget</source>
        <translation>Tope de iteraciones</translation>
    </message>
    <message>
        <source>Stop a vertex or a fragment after this many loop turns:</source>
        <translation>Detener un vértice o un fragmento tras este número de iteraciones:</translation>
    </message>
    <message>
        <source>Canvas Size</source>
        <translation>Tamaño del lienzo</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>A&amp;ncho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>A&amp;lto:</translation>
    </message>
</context>
<context>
    <name>shaderscope::CanvasNotice</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Paused. Press Play to draw.</source>
        <translation>En pausa. Pulsa Reproducir para dibujar.</translation>
    </message>
    <message>
        <source>Stale: this is the last picture that worked.</source>
        <translation>Desactualizada: es la última imagen que funcionó.</translation>
    </message>
    <message>
        <source>Stale: the latest edits are not compiled yet.</source>
        <translation>Desactualizada: los últimos cambios aún no se han compilado.</translation>
    </message>
    <message>
        <source>Not drawn. %1</source>
        <translation>No se dibujó. %1</translation>
    </message>
    <message>
        <source>Fix: %1.</source>
        <translation>Corrección: %1.</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Try it here, without changing the page: %1.</source>
        <translation>Pruébalo aquí, sin cambiar la página: %1.</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Probar</translation>
    </message>
</context>
<context>
    <name>shaderscope::CellModel</name>
    <message>
        <source>%1 %2, at byte %3 of its row</source>
        <translation>%1 %2, en el byte %3 de su fila</translation>
    </message>
    <message>
        <source>A cell takes one number.</source>
        <translation>Una celda admite un solo número.</translation>
    </message>
</context>
<context>
    <name>shaderscope::CellTable</name>
    <message>
        <source>Reading the numbers…</source>
        <translation>Leyendo los números…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
</context>
<context>
    <name>shaderscope::ChannelBar</name>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>%1, a stand-in</source>
        <translation>%1, un sustituto</translation>
    </message>
    <message>
        <source>Change iChannel%1</source>
        <translation>Cambiar iChannel%1</translation>
    </message>
    <message>
        <source>What the channel reads</source>
        <translation>Lo que lee el canal</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Your Image…</source>
        <translation>Tu imagen…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>&amp;Nearest</source>
        <translation>Más &amp;cercano</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>&amp;Lineal</translation>
    </message>
    <message>
        <source>&amp;Mipmap</source>
        <translation>&amp;Mipmap</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>&amp;Repetir</translation>
    </message>
    <message>
        <source>&amp;Flip Vertically</source>
        <translation>&amp;Voltear verticalmente</translation>
    </message>
</context>
<context>
    <name>shaderscope::ChoiceBox</name>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
</context>
<context>
    <name>shaderscope::CodeCommands</name>
    <message>
        <source>C&amp;ode</source>
        <translation>&amp;Código</translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation>&amp;Completar</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Explicar</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Ir a la &amp;definición</translation>
    </message>
    <message>
        <source>List &amp;Uses…</source>
        <translation>Listar &amp;usos…</translation>
    </message>
    <message>
        <source>Go to &amp;Function…</source>
        <translation>Ir a la &amp;función…</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>Ir a la &amp;línea…</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>&amp;Volver</translation>
    </message>
    <message>
        <source>&amp;Rename Everywhere…</source>
        <translation>&amp;Renombrar en todas partes…</translation>
    </message>
    <message>
        <source>&amp;Adjust the Value…</source>
        <translation>&amp;Ajustar el valor…</translation>
    </message>
    <message>
        <source>&amp;Increase the Number</source>
        <translation>Au&amp;mentar el número</translation>
    </message>
    <message>
        <source>Decrease the &amp;Number</source>
        <translation>Di&amp;sminuir el número</translation>
    </message>
    <message>
        <source>&amp;Make a Uniform of It…</source>
        <translation>C&amp;onvertir en uniform…</translation>
    </message>
    <message>
        <source>F&amp;old or Unfold</source>
        <translation>&amp;Plegar o desplegar</translation>
    </message>
    <message>
        <source>Fold or Unfold All</source>
        <translation>Plegar o desplegar todo</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n uso</numerusform>
            <numerusform>%n usos</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to a function</source>
        <translation>Ir a una función</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>The new name, in all the shaders and draws that use it:</source>
        <translation>El nuevo nombre, en todos los shaders y dibujos que lo usan:</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Ir a la línea</translation>
    </message>
    <message>
        <source>Line, from 1 to %1:</source>
        <translation>Línea, de 1 a %1:</translation>
    </message>
</context>
<context>
    <name>shaderscope::DiagramView</name>
    <message>
        <source>State diagram</source>
        <translation>Diagrama de estado</translation>
    </message>
</context>
<context>
    <name>shaderscope::Dock</name>
    <message>
        <source>Undock or dock %1</source>
        <translation>Desacoplar o acoplar %1</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Ocultar %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::Document</name>
    <message>
        <source>Capture Again</source>
        <translation>Volver a capturar</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>Recargar %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::EditorPanel</name>
    <message>
        <source>This session has no shaders. Add a program from the Scene menu.</source>
        <translation>Esta sesión no tiene shaders. Añade un programa desde el menú Escena.</translation>
    </message>
    <message>
        <source>Shaders</source>
        <translation>Shaders</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar t&amp;odo</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Buscar &amp;siguiente</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Buscar &amp;anterior</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Ree&amp;mplazar…</translation>
    </message>
    <message>
        <source>Toggle C&amp;omment</source>
        <translation>Come&amp;ntar o descomentar</translation>
    </message>
    <message>
        <source>&amp;Indent</source>
        <translation>A&amp;umentar sangría</translation>
    </message>
    <message>
        <source>Unin&amp;dent</source>
        <translation>Reduc&amp;ir sangría</translation>
    </message>
    <message>
        <source>Move Lines U&amp;p</source>
        <translation>Subir &amp;líneas</translation>
    </message>
    <message>
        <source>Move Lines Do&amp;wn</source>
        <translation>Ba&amp;jar líneas</translation>
    </message>
    <message>
        <source>Dup&amp;licate Lines</source>
        <translation>Duplicar lín&amp;eas</translation>
    </message>
    <message>
        <source>Vertex and Fragment Side by Side</source>
        <translation>Vértices y fragmentos lado a lado</translation>
    </message>
    <message>
        <source>&amp;Next Shader</source>
        <translation>Shader &amp;siguiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious Shader</source>
        <translation>Shader &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>Texto más &amp;grande</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>Texto más pe&amp;queño</translation>
    </message>
    <message>
        <source>N&amp;ormal Text Size</source>
        <translation>Tamaño de texto n&amp;ormal</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Cerrar %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::EditorStatus</name>
    <message>
        <source>The count in brackets leaves out comments and the spaces that the code could do without.</source>
        <translation>La cifra entre paréntesis excluye los comentarios y los espacios que el código no necesita.</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Línea %1, columna %2</translation>
    </message>
    <message>
        <source>%1 characters (%2)</source>
        <translation>%1 caracteres (%2)</translation>
    </message>
</context>
<context>
    <name>shaderscope::ExportCommands</name>
    <message>
        <source>%1 will hold a copy of each of these files.</source>
        <translation>%1 contendrá una copia de cada uno de estos archivos.</translation>
    </message>
    <message>
        <source>Web &amp;Page…</source>
        <translation>&amp;Página web…</translation>
    </message>
    <message>
        <source>P&amp;icture of Any Size…</source>
        <translation>&amp;Imagen de cualquier tamaño…</translation>
    </message>
    <message>
        <source>&amp;Video or Numbered Pictures…</source>
        <translation>&amp;Video o imágenes numeradas…</translation>
    </message>
    <message>
        <source>Making the page…</source>
        <translation>Creando la página…</translation>
    </message>
    <message>
        <source>Export a Web Page</source>
        <translation>Exportar una página web</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>No page was made.</source>
        <translation>No se creó ninguna página.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>The page was not saved.</source>
        <translation>No se guardó la página.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>Replace it, and those after it?</source>
        <translation>¿Reemplazar este archivo y los siguientes?</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Cancelado. No se escribió nada.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Exportando %1…</translation>
    </message>
</context>
<context>
    <name>shaderscope::FeedOffer</name>
    <message>
        <source>Give It a Buffer</source>
        <translation>Darle un búfer</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>Imagen…</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Use &apos;%1&apos;</source>
        <translation>Usar &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>%1 %2 has no texture of its own.</source>
        <translation>%1 %2 no tiene textura propia.</translation>
    </message>
    <message>
        <source>%1 %2 has no data.</source>
        <translation>%1 %2 no tiene datos.</translation>
    </message>
    <message>
        <source>The buffers hold %1 vertices, and the draw&apos;s count is 3.</source>
        <translation>Los búferes contienen %1 vértices y el count del dibujo es 3.</translation>
    </message>
    <message>
        <source>Draw Them All</source>
        <translation>Dibujarlos todos</translation>
    </message>
    <message>
        <source>Without the depth test, far faces paint over near ones.</source>
        <translation>Sin la prueba de profundidad, las caras lejanas se pintan sobre las cercanas.</translation>
    </message>
    <message>
        <source>Turn It On</source>
        <translation>Activarla</translation>
    </message>
</context>
<context>
    <name>shaderscope::FileCommands</name>
    <message>
        <source>%1 Your version is still here, and Save writes it again.</source>
        <translation>%1 Tu versión sigue aquí, y Guardar vuelve a escribirla.</translation>
    </message>
    <message>
        <source>&amp;New Fragment Shader</source>
        <translation>&amp;Nuevo shader de fragmentos</translation>
    </message>
    <message>
        <source>New Shader&amp;toy</source>
        <translation>Nuevo Shader&amp;toy</translation>
    </message>
    <message>
        <source>New &amp;Mesh Shaders</source>
        <translation>Nuevos shaders de &amp;malla</translation>
    </message>
    <message>
        <source>New Empt&amp;y Session</source>
        <translation>Nueva sesión &amp;vacía</translation>
    </message>
    <message>
        <source>New from &amp;Clipboard</source>
        <translation>Nuevo desde el &amp;portapapeles</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Web Page</source>
        <translation>Página &amp;web</translation>
    </message>
    <message>
        <source>Example &amp;Gallery…</source>
        <translation>Ga&amp;lería de ejemplos…</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Ejemplos</translation>
    </message>
    <message>
        <source>Find the &amp;Bug</source>
        <translation>Encuentra el &amp;fallo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Vaciar esta lista</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>No hay archivos recientes</translation>
    </message>
    <message>
        <source>Open a Session, a Model, a Shadertoy Export, a Page, or Shaders</source>
        <translation>Abrir una sesión, un modelo, una exportación de Shadertoy, una página o shaders</translation>
    </message>
    <message>
        <source>Sessions, shaders, models and pages (%1)</source>
        <translation>Sesiones, shaders, modelos y páginas (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>This export has %1 shaders. Which one?</source>
        <translation>Esta exportación tiene %1 shaders. ¿Cuál quieres abrir?</translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation>No se abrió nada.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>&quot;shaderscope check&quot; lists all %1.</source>
        <translation>&quot;shaderscope check&quot; lista los %1.</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>¿Guardar los cambios de &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>They are lost if you discard them.</source>
        <translation>Se perderán si los descartas.</translation>
    </message>
    <message>
        <source>Session, all in one file (*.%1)</source>
        <translation>Sesión, todo en un archivo (*.%1)</translation>
    </message>
    <message>
        <source>Session that links to its files (*.%1)</source>
        <translation>Sesión con enlaces a sus archivos (*.%1)</translation>
    </message>
    <message>
        <source>Fragment shader alone (*.frag)</source>
        <translation>Solo el shader de fragmentos (*.frag)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message>
        <source>This is more than one shader can hold. Choose a name that ends in .%1.</source>
        <translation>Esto no cabe en un solo shader. Elige un nombre que termine en .%1.</translation>
    </message>
    <message>
        <source>Saving replaces these files, which are outside %1.</source>
        <translation>Al guardar se reemplazan estos archivos, que están fuera de %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Another program changed %1.</source>
        <translation>Otro programa modificó %1.</translation>
    </message>
    <message>
        <source>Save anyway, and replace its changes with yours?</source>
        <translation>¿Guardar de todos modos y reemplazar sus cambios por los tuyos?</translation>
    </message>
    <message>
        <source>Your work was not saved. It is still open here.</source>
        <translation>Tu trabajo no se guardó. Sigue abierto aquí.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>The code is saved. Uniform values, the camera and the canvas need a session file.</source>
        <translation>El código está guardado. Los valores de los uniforms, la cámara y el lienzo necesitan un archivo de sesión.</translation>
    </message>
    <message>
        <source>Save Session…</source>
        <translation>Guardar sesión…</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and here too.</source>
        <translation>%1 se modificó en otro programa y también aquí.</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>Cargar la otra versión</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Conservar la mía</translation>
    </message>
</context>
<context>
    <name>shaderscope::FilmDialog</name>
    <message>
        <source>Keep &amp;transparency</source>
        <translation>Conservar la t&amp;ransparencia</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>Imagen (PNG)</translation>
    </message>
    <message>
        <source>Numbered pictures (PNG)</source>
        <translation>Imágenes numeradas (PNG)</translation>
    </message>
    <message>
        <source>Video (MP4)</source>
        <translation>Video (MP4)</translation>
    </message>
    <message>
        <source>Video (WebM)</source>
        <translation>Video (WebM)</translation>
    </message>
    <message>
        <source>Animation (GIF)</source>
        <translation>Animación (GIF)</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Tipo:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>A&amp;ncho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>A&amp;lto:</translation>
    </message>
    <message>
        <source>&amp;Start time:</source>
        <translation>Tiempo &amp;inicial:</translation>
    </message>
    <message>
        <source>&amp;Frames:</source>
        <translation>&amp;Fotogramas:</translation>
    </message>
    <message>
        <source>Frames a s&amp;econd:</source>
        <translation>Fotogramas por &amp;segundo:</translation>
    </message>
    <message>
        <source>%1 s, at fixed steps of time.</source>
        <translation>%1 s, a intervalos fijos de tiempo.</translation>
    </message>
    <message>
        <source>The last of these frames, drawn anew without your mouse and keys. Save Picture keeps those.</source>
        <translation>El último de estos fotogramas, dibujado de nuevo sin tu ratón ni tus teclas. Guardar imagen sí los conserva.</translation>
    </message>
    <message>
        <source>One frame.</source>
        <translation>Un fotograma.</translation>
    </message>
    <message>
        <source>Video needs even sides, so it is padded to %1 × %2.</source>
        <translation>El vídeo necesita lados pares, así que se amplía a %1 × %2.</translation>
    </message>
</context>
<context>
    <name>shaderscope::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Whole words only</source>
        <translation>Solo palabras completas</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Coincidencia anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Coincidencia siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>shaderscope::FragmentPane</name>
    <message>
        <source>Weights and varyings</source>
        <translation>Pesos y varyings</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>en pantalla</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>Vértice %1</translation>
    </message>
    <message>
        <source>At (%1, %2)</source>
        <translation>En (%1, %2)</translation>
    </message>
    <message>
        <source>If not corrected</source>
        <translation>Sin corregir</translation>
    </message>
    <message>
        <source>Corrected for perspective: nearer corners count for more. Varyings use these.</source>
        <translation>Con corrección de perspectiva: las esquinas más cercanas cuentan más. Los varyings usan estos.</translation>
    </message>
    <message>
        <source>From the corners&apos; places on screen alone, which would make a texture swim.</source>
        <translation>Solo según la posición de las esquinas en pantalla, lo que deformaría una textura al moverse.</translation>
    </message>
</context>
<context>
    <name>shaderscope::GeometryPanel</name>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Color by</source>
        <translation>Colorear por</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometría</translation>
    </message>
    <message>
        <source>Going in</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Coming out</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>The positions that the vertex shader receives, or gl_Position with the clip volume. Red stripes are clipped.</source>
        <translation>Las posiciones que recibe el shader de vértices, o gl_Position con el volumen de recorte. Las franjas rojas se recortan.</translation>
    </message>
    <message>
        <source>color</source>
        <translation>color</translation>
    </message>
    <message>
        <source>Select a draw under Scene, or add one, to see its mesh.</source>
        <translation>Selecciona un dibujo en Escena, o añade uno, para ver su malla.</translation>
    </message>
</context>
<context>
    <name>shaderscope::InterpolationView</name>
    <message>
        <source>Interpolation</source>
        <translation>Interpolación</translation>
    </message>
    <message>
        <source>Each corner&apos;s color spreads as its weight does. Move the mouse over it, or over the picture.</source>
        <translation>El color de cada esquina se extiende igual que su peso. Pasa el ratón por aquí o por la imagen.</translation>
    </message>
</context>
<context>
    <name>shaderscope::LayoutRuler</name>
    <message>
        <source>Drag vertex 0 to change the offset, or a later one to change the stride.</source>
        <translation>Arrastra el vértice 0 para cambiar el offset, o uno posterior para cambiar el stride.</translation>
    </message>
    <message>
        <source>offset %1, stride %2</source>
        <translation>offset %1, stride %2</translation>
    </message>
    <message>
        <source>element %1</source>
        <translation>elemento %1</translation>
    </message>
    <message>
        <source>vertex %1</source>
        <translation>vértice %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::LessonBar</name>
    <message>
        <source>Show &amp;Lessons</source>
        <translation>Mostrar &amp;lecciones</translation>
    </message>
    <message>
        <source>&amp;Next Step of the Lesson</source>
        <translation>Paso &amp;siguiente de la lección</translation>
    </message>
    <message>
        <source>&amp;Previous Step of the Lesson</source>
        <translation>Paso ante&amp;rior de la lección</translation>
    </message>
    <message>
        <source>Hide the lesson</source>
        <translation>Ocultar la lección</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 de %2: %3</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>More Examples…</source>
        <translation>Más ejemplos…</translation>
    </message>
</context>
<context>
    <name>shaderscope::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>Include and Media &amp;Folders…</source>
        <translation>Carpetas de &amp;inclusión y multimedia…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Shader</source>
        <translation>&amp;Shader</translation>
    </message>
    <message>
        <source>&amp;Compile Now</source>
        <translation>&amp;Compilar ahora</translation>
    </message>
    <message>
        <source>Next &amp;Problem</source>
        <translation>Siguiente &amp;problema</translation>
    </message>
    <message>
        <source>&amp;Fix Problem</source>
        <translation>Co&amp;rregir problema</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>&amp;Paleta de comandos…</translation>
    </message>
    <message>
        <source>The language changes when you next start Shaderscope.</source>
        <translation>El idioma cambiará la próxima vez que inicies Shaderscope.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;About Shaderscope</source>
        <translation>&amp;Acerca de Shaderscope</translation>
    </message>
    <message>
        <source>About Shaderscope</source>
        <translation>Acerca de Shaderscope</translation>
    </message>
    <message>
        <source>Shaderscope %1
A playground for WebGL and GLSL shaders.

MIT licence. Built with Qt %2, GLM, glslang, SPIRV-Cross and Assimp.
All languages but English are machine-translated.</source>
        <translation>Shaderscope %1
Un entorno para experimentar con WebGL y shaders GLSL.

Licencia MIT. Creado con Qt %2, GLM, glslang, SPIRV-Cross y Assimp.
Todos los idiomas, salvo el inglés, son traducciones automáticas.</translation>
    </message>
    <message>
        <source>Your unsaved work was recovered. It is not drawn until you press Play, in case a shader caused the crash.</source>
        <translation>Se recuperó tu trabajo sin guardar. No se dibujará hasta que pulses Reproducir, por si un shader causó el cierre inesperado.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
</context>
<context>
    <name>shaderscope::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>shaderscope::NumberField</name>
    <message>
        <source>Drag sideways, with Shift for fine steps, or click to type.</source>
        <translation>Arrastra hacia los lados, con Shift para pasos finos, o haz clic para escribir.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>&quot;%1&quot; no es un número.</translation>
    </message>
</context>
<context>
    <name>shaderscope::NumbersEditor</name>
    <message>
        <source>index</source>
        <translation>índice</translation>
    </message>
    <message>
        <source>Pick a color</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>texture unit</source>
        <translation>unidad de textura</translation>
    </message>
    <message>
        <source>From %1 to %2. Type a value beyond that to widen it.</source>
        <translation>De %1 a %2. Escribe un valor fuera de ese rango para ampliarlo.</translation>
    </message>
</context>
<context>
    <name>shaderscope::OutlinePanel</name>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>to %1; %2</source>
        <translation>a %1; %2</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>borrado</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programas</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>Inclusiones</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Destinos</translation>
    </message>
    <message>
        <source>Vertex arrays</source>
        <translation>Arrays de vértices</translation>
    </message>
    <message>
        <source>indexed</source>
        <translation>indexado</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>constante</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Búferes</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 bytes</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturas</translation>
    </message>
    <message>
        <source>Press + to add a program</source>
        <translation>Pulsa + para añadir un programa</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::OutputMenu</name>
    <message>
        <source>Show &amp;Target</source>
        <translation>Mostrar de&amp;stino</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
</context>
<context>
    <name>shaderscope::PageCommands</name>
    <message>
        <source>Open an &amp;Address…</source>
        <translation>Abrir una &amp;dirección…</translation>
    </message>
    <message>
        <source>Open an Address</source>
        <translation>Abrir una dirección</translation>
    </message>
    <message>
        <source>The address of a page that uses WebGL:</source>
        <translation>La dirección de una página que use WebGL:</translation>
    </message>
    <message>
        <source>&amp;Capture Again</source>
        <translation>Volver a &amp;capturar</translation>
    </message>
    <message>
        <source>Capture with &amp;Options…</source>
        <translation>Capturar con &amp;opciones…</translation>
    </message>
    <message>
        <source>Compare with the &amp;Browser…</source>
        <translation>Comparar con el &amp;navegador…</translation>
    </message>
    <message>
        <source>Running %1 in a browser…</source>
        <translation>Ejecutando %1 en un navegador…</translation>
    </message>
    <message>
        <source>Nothing was captured.</source>
        <translation>No se capturó nada.</translation>
    </message>
    <message>
        <source>Capture the page again?</source>
        <translation>¿Volver a capturar la página?</translation>
    </message>
    <message>
        <source>That replaces your edits to its session. Undo brings them back.</source>
        <translation>Eso reemplaza tus cambios en su sesión. Deshacer los recupera.</translation>
    </message>
    <message>
        <source>The page asks for files above its folder. May it read all of %1?</source>
        <translation>La página pide archivos por encima de su carpeta. ¿Permitir que lea todo %1?</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>The page is not run again until you save it or ask.</source>
        <translation>La página no se vuelve a ejecutar hasta que la guardes o lo pidas.</translation>
    </message>
    <message>
        <source>Capture Again</source>
        <translation>Volver a capturar</translation>
    </message>
    <message>
        <source>Canvas %1 of %2.</source>
        <translation>Lienzo %1 de %2.</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Comparar…</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Opciones…</translation>
    </message>
    <message>
        <source>The session now has changes that the page lacks. To mend the page, edit its own tab.</source>
        <translation>La sesión tiene ahora cambios que la página no tiene. Para corregir la página, edita su propia pestaña.</translation>
    </message>
</context>
<context>
    <name>shaderscope::PictureViews</name>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>Sobredibujo</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Loop Turns</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>NaN and Infinity</source>
        <translation>NaN e infinito</translation>
    </message>
    <message>
        <source>S&amp;how As</source>
        <translation>&amp;Mostrar como</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>%1 as red, green and blue, from %2 to %3</source>
        <translation>%1 como rojo, verde y azul, de %2 a %3</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, de %2 a %3</translation>
    </message>
    <message>
        <source>Magenta where a color is NaN or infinite</source>
        <translation>Magenta donde un color es NaN o infinito</translation>
    </message>
    <message>
        <source>Facing, with culling off: back is dark and front is light</source>
        <translation>Orientación, sin culling: oscuro de espaldas y claro de frente</translation>
    </message>
    <message>
        <source>%1 is %2 wherever it has a value</source>
        <translation>%1 es %2 dondequiera que tiene valor</translation>
    </message>
    <message>
        <source>%1 is a number nowhere</source>
        <translation>%1 no es un número en ningún lugar</translation>
    </message>
    <message>
        <source>%1; magenta is NaN or infinite</source>
        <translation>%1; el magenta es NaN o infinito</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>front</source>
        <translation>de frente</translation>
    </message>
    <message>
        <source>back</source>
        <translation>de espaldas</translation>
    </message>
    <message>
        <source>Pixel (%1, %2): %3</source>
        <translation>Píxel (%1, %2): %3</translation>
    </message>
</context>
<context>
    <name>shaderscope::PixelPanel</name>
    <message>
        <source>Pixel history</source>
        <translation>Historial del píxel</translation>
    </message>
    <message>
        <source>This pixel is outside the canvas of %1 × %2.</source>
        <translation>Este píxel está fuera del lienzo de %1 × %2.</translation>
    </message>
    <message>
        <source>Click the picture to see all that happened to a pixel.</source>
        <translation>Haz clic en la imagen para ver todo lo que le ocurrió a un píxel.</translation>
    </message>
    <message>
        <source>The shader gave (%1).</source>
        <translation>El shader dio (%1).</translation>
    </message>
    <message>
        <source>The shader gave no color.</source>
        <translation>El shader no dio ningún color.</translation>
    </message>
    <message>
        <source>The pixel went from (%1) to (%2).</source>
        <translation>El píxel pasó de (%1) a (%2).</translation>
    </message>
    <message>
        <source>Nothing covered this pixel, and no step cleared it.</source>
        <translation>Nada cubrió este píxel, y ningún paso lo borró.</translation>
    </message>
</context>
<context>
    <name>shaderscope::ProbePanel</name>
    <message>
        <source>turn</source>
        <translation>iteración</translation>
    </message>
    <message>
        <source>last</source>
        <translation>última</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sondas</translation>
    </message>
    <message>
        <source>Which time that the shader gets there, in a loop or in a function that is called again.</source>
        <translation>Cuál de las veces que el shader llega ahí, en un bucle o en una función a la que se vuelve a llamar.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desfijar</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Put the cursor on a variable to see its value over the whole picture.</source>
        <translation>Pon el cursor en una variable para ver su valor en toda la imagen.</translation>
    </message>
    <message>
        <source>Its shader is gone.</source>
        <translation>Su shader ya no existe.</translation>
    </message>
    <message>
        <source>, the last of up to %1 turns</source>
        <translation>, la última de hasta %1 iteraciones</translation>
    </message>
    <message>
        <source>, turn %1 of up to %2</source>
        <translation>, iteración %1 de hasta %2</translation>
    </message>
    <message>
        <source>At the cursor: %1 %2, %3:%4%5</source>
        <translation>En el cursor: %1 %2, %3:%4%5</translation>
    </message>
    <message>
        <source>%1 %2, %3:%4%5</source>
        <translation>%1 %2, %3:%4%5</translation>
    </message>
    <message>
        <source>No pixel has a number there.</source>
        <translation>Ningún píxel tiene un número ahí.</translation>
    </message>
    <message>
        <source>Least: %1
Greatest: %2</source>
        <translation>Mínimo: %1
Máximo: %2</translation>
    </message>
    <message>
        <source>Pixels with NaN or infinity: %1</source>
        <translation>Píxeles con NaN o infinito: %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Draw &apos;%1&apos;</source>
        <translation>Dibujo &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Corregir: %1</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>The shaders are checked when you press Play.</source>
        <translation>Los shaders se comprueban al pulsar Reproducir.</translation>
    </message>
    <message>
        <source>There is a bug to find. The answer stays folded until you ask.</source>
        <translation>Hay un fallo que encontrar. La respuesta queda plegada hasta que la pidas.</translation>
    </message>
    <message>
        <source>No problems. Errors appear here as you type.</source>
        <translation>No hay problemas. Los errores aparecen aquí mientras escribes.</translation>
    </message>
    <message>
        <source>Try Here: %1</source>
        <translation>Probar aquí: %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::PropertiesPanel</name>
    <message>
        <source>Add something from the Scene menu, and its settings appear here.</source>
        <translation>Añade algo desde el menú Escena y sus ajustes aparecerán aquí.</translation>
    </message>
</context>
<context>
    <name>shaderscope::Recovery</name>
    <message>
        <source>Cannot write to %1.</source>
        <translation>No se puede escribir en %1.</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>El trabajo sin guardar se perdería en un cierre inesperado. %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::RenderThread</name>
    <message>
        <source>Shaderscope needs OpenGL 3.3, and this display does not offer it. Install or update the graphics driver; on Debian, the package libgl1-mesa-dri works without a GPU.</source>
        <translation>Shaderscope necesita OpenGL 3.3, y esta pantalla no lo ofrece. Instala o actualiza el controlador gráfico; en Debian, el paquete libgl1-mesa-dri funciona sin GPU.</translation>
    </message>
    <message>
        <source>The graphics driver does not let a second thread draw.</source>
        <translation>El controlador gráfico no permite que dibuje un segundo hilo.</translation>
    </message>
</context>
<context>
    <name>shaderscope::SceneCommands</name>
    <message>
        <source>S&amp;cene</source>
        <translation>Esce&amp;na</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Dibujo</translation>
    </message>
    <message>
        <source>&amp;Effect over the Canvas</source>
        <translation>&amp;Efecto sobre el lienzo</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>B&amp;orrado</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>&amp;Programa</translation>
    </message>
    <message>
        <source>&amp;Vertex Array</source>
        <translation>Array de &amp;vértices</translation>
    </message>
    <message>
        <source>&amp;Buffer</source>
        <translation>&amp;Búfer</translation>
    </message>
    <message>
        <source>Ta&amp;rget</source>
        <translation>De&amp;stino</translation>
    </message>
    <message>
        <source>Data &amp;Texture</source>
        <translation>&amp;Textura de datos</translation>
    </message>
    <message>
        <source>&amp;Image, or Cube Map from Six…</source>
        <translation>&amp;Imagen, o mapa cúbico con seis…</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Ocultar</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renombrar</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Move Dow&amp;n</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Replace the Draw&apos;s &amp;Geometry</source>
        <translation>Reemplazar la &amp;geometría del dibujo</translation>
    </message>
    <message>
        <source>&amp;Triangle</source>
        <translation>&amp;Triángulo</translation>
    </message>
    <message>
        <source>&amp;Quad</source>
        <translation>C&amp;uadrado</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>Cua&amp;drícula</translation>
    </message>
    <message>
        <source>&amp;Cube</source>
        <translation>&amp;Cubo</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>&amp;Esfera</translation>
    </message>
    <message>
        <source>T&amp;orus</source>
        <translation>T&amp;oro</translation>
    </message>
    <message>
        <source>From a &amp;Model…</source>
        <translation>De un &amp;modelo…</translation>
    </message>
    <message>
        <source>Replace Geometry</source>
        <translation>Reemplazar la geometría</translation>
    </message>
    <message>
        <source>Take the Geometry of a Model</source>
        <translation>Tomar la geometría de un modelo</translation>
    </message>
    <message>
        <source>Models (*.%1)</source>
        <translation>Modelos (*.%1)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>The geometry was not replaced.</source>
        <translation>No se reemplazó la geometría.</translation>
    </message>
    <message>
        <source>Choose an Image, or Six for a Cube Map</source>
        <translation>Elegir una imagen, o seis para un mapa cúbico</translation>
    </message>
    <message>
        <source>Images (*.%1)</source>
        <translation>Imágenes (*.%1)</translation>
    </message>
    <message>
        <source>No texture was made from %1.</source>
        <translation>No se creó ninguna textura a partir de %1.</translation>
    </message>
    <message>
        <source>No texture was made.</source>
        <translation>No se creó ninguna textura.</translation>
    </message>
    <message>
        <source>%1 is a %2. A sampler2D takes one image, and a samplerCube six.</source>
        <translation>%1 es un %2. Un sampler2D requiere una imagen, y un samplerCube, seis.</translation>
    </message>
    <message>
        <source>Add Texture</source>
        <translation>Añadir textura</translation>
    </message>
    <message>
        <source>Feed %1</source>
        <translation>Alimentar %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::StackEditor</name>
    <message>
        <source>Makes far things small. The field of view is in degrees; an aspect of 0 follows the canvas.</source>
        <translation>Empequeñece lo lejano. El campo de visión va en grados; con un aspecto de 0 se ajusta al lienzo.</translation>
    </message>
    <message>
        <source>Maps a box to clip space, without perspective.</source>
        <translation>Lleva una caja al espacio de recorte, sin perspectiva.</translation>
    </message>
    <message>
        <source>Puts the eye at one point, looking at another.</source>
        <translation>Pone el ojo en un punto, mirando hacia otro.</translation>
    </message>
    <message>
        <source>Moves.</source>
        <translation>Desplaza.</translation>
    </message>
    <message>
        <source>Turns by an angle in degrees about an axis.</source>
        <translation>Gira un ángulo en grados alrededor de un eje.</translation>
    </message>
    <message>
        <source>Stretches along each axis.</source>
        <translation>Estira a lo largo de cada eje.</translation>
    </message>
    <message>
        <source>Maps pixels, counted from the top left, to clip space. A size of 0 follows the canvas.</source>
        <translation>Lleva píxeles, contados desde arriba a la izquierda, al espacio de recorte. Con un tamaño de 0 se ajusta al lienzo.</translation>
    </message>
    <message>
        <source>Turns the product of the transforms above it into the matrix for normals.</source>
        <translation>Convierte el producto de las transformaciones que tiene encima en la matriz para las normales.</translation>
    </message>
    <message>
        <source>+ each second</source>
        <translation>+ por segundo</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>Use the third row and column to translate 2D points, in place of z.</source>
        <translation>Usa la tercera fila y columna para trasladar puntos 2D, en lugar de z.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>%1 %2 each second</source>
        <translation>%1 %2 por segundo</translation>
    </message>
    <message>
        <source>Hold &amp;Still</source>
        <translation>Mantener &amp;fija</translation>
    </message>
    <message>
        <source>&amp;Change with Time</source>
        <translation>&amp;Cambiar con el tiempo</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Add a transform. The last one in the stack is the first to move a vertex.</source>
        <translation>Añade una transformación. La última de la pila es la primera que mueve un vértice.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>shaderscope::StatePanel</name>
    <message>
        <source>Zoom Out</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Solid arrows are bindings; dashed ones refer by number. Double-click a value to edit it.</source>
        <translation>Las flechas continuas son vinculaciones; las discontinuas, referencias por número. Haz doble clic en un valor para editarlo.</translation>
    </message>
    <message>
        <source>The state appears when you press Play.</source>
        <translation>El estado aparece al pulsar Reproducir.</translation>
    </message>
    <message>
        <source>Add a draw from the Scene menu, and its state appears here.</source>
        <translation>Añade un dibujo desde el menú Escena y su estado aparecerá aquí.</translation>
    </message>
    <message>
        <source>The draw &apos;%1&apos; is hidden, so no call is made for it.</source>
        <translation>El dibujo &apos;%1&apos; está oculto, así que no genera ninguna llamada.</translation>
    </message>
    <message>
        <source>after call %1</source>
        <translation>tras la llamada %1</translation>
    </message>
    <message>
        <source>at the draw &apos;%1&apos;</source>
        <translation>en el dibujo &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Export the Diagram</source>
        <translation>Exportar el diagrama</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>Gráficos SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>The diagram was not exported.</source>
        <translation>No se exportó el diagrama.</translation>
    </message>
</context>
<context>
    <name>shaderscope::StateTracker</name>
    <message>
        <source>The picture after call %1 of %2</source>
        <translation>La imagen tras la llamada %1 de %2</translation>
    </message>
</context>
<context>
    <name>shaderscope::TexelView</name>
    <message>
        <source>Texels</source>
        <translation>Téxeles</translation>
    </message>
</context>
<context>
    <name>shaderscope::TexturePanel</name>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Mip level</source>
        <translation>Nivel mip</translation>
    </message>
    <message>
        <source>Face or layer</source>
        <translation>Cara o capa</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Enlazada</translation>
    </message>
    <message>
        <source>Show in the Picture</source>
        <translation>Mostrar en Imagen</translation>
    </message>
    <message>
        <source>There is no texture yet. Drop an image on the window, or add one from the Scene menu.</source>
        <translation>Aún no hay ninguna textura. Suelta una imagen en la ventana o añade una desde el menú Escena.</translation>
    </message>
    <message>
        <source>There, its pixels have a history and can be traced.</source>
        <translation>Allí, sus píxeles tienen historial y se pueden trazar.</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Todos los canales</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Reload the image when its file changes, and save a link to it in place of its bytes.</source>
        <translation>Recarga la imagen cuando cambia su archivo, y guarda un enlace a él en lugar de sus bytes.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>alfa</translation>
    </message>
    <message>
        <source>Level %1: %2 × %3</source>
        <translation>Nivel %1: %2 × %3</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>Texel (%1, %2): %3</source>
        <translation>Téxel (%1, %2): %3</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negro</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>Its filters, wrap and flip are under Properties.</source>
        <translation>Sus filtros, la repetición y el volteo están en Propiedades.</translation>
    </message>
    <message>
        <source>The value that shows as this. The texture does not change.</source>
        <translation>El valor que se muestra así. La textura no cambia.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Show the least value as black and the greatest as white. Press again to go back.</source>
        <translation>Muestra el valor menor como negro y el mayor como blanco. Pulse de nuevo para volver.</translation>
    </message>
    <message>
        <source>All faces</source>
        <translation>Todas las caras</translation>
    </message>
    <message>
        <source>%1, %2. t = 0 is at the top.</source>
        <translation>%1, %2. t = 0 está arriba.</translation>
    </message>
    <message>
        <source>%1, %2. t = 0 is at the bottom.</source>
        <translation>%1, %2. t = 0 está abajo.</translation>
    </message>
</context>
<context>
    <name>shaderscope::TimingPanel</name>
    <message>
        <source>GPU time</source>
        <translation>Tiempo de GPU</translation>
    </message>
    <message>
        <source>Pass and step</source>
        <translation>Pasada y paso</translation>
    </message>
    <message>
        <source>GPU time, ms</source>
        <translation>GPU, ms</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>To the canvas</source>
        <translation>Al lienzo</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>The canvas&apos;s own clear and antialiasing</source>
        <translation>Borrado y antialiasing del propio lienzo</translation>
    </message>
    <message>
        <source>%1 ms a frame</source>
        <translation>%1 ms por fotograma</translation>
    </message>
</context>
<context>
    <name>shaderscope::ToyTools</name>
    <message>
        <source>Shadertoy &amp;Tabs</source>
        <translation>P&amp;estañas de Shadertoy</translation>
    </message>
    <message>
        <source>Add or remove a Shadertoy tab</source>
        <translation>Añadir o quitar una pestaña de Shadertoy</translation>
    </message>
    <message>
        <source>Take Out the Paste</source>
        <translation>Quitar lo pegado</translation>
    </message>
    <message>
        <source>This is from Shadertoy, and needs a session of its own.</source>
        <translation>Esto viene de Shadertoy y necesita su propia sesión.</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>Abrirlo</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::TracePanel</name>
    <message>
        <source>What is traced</source>
        <translation>Qué se traza</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Vértice</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Píxel</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Pila de llamadas</translation>
    </message>
    <message>
        <source>First Step</source>
        <translation>Primer paso</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step Over</source>
        <translation>Avanzar sin entrar</translation>
    </message>
    <message>
        <source>Step Into</source>
        <translation>Entrar en la función</translation>
    </message>
    <message>
        <source>Step Out</source>
        <translation>Salir de la función</translation>
    </message>
    <message>
        <source>Run to the Cursor&apos;s Line</source>
        <translation>Ejecutar hasta la línea del cursor</translation>
    </message>
    <message>
        <source>Last Step</source>
        <translation>Último paso</translation>
    </message>
    <message>
        <source>Select a vertex, in the Vertices table or in a pixel&apos;s triangle, to step through its shader.</source>
        <translation>Selecciona un vértice, en la tabla Vértices o en el triángulo de un píxel, para recorrer su shader paso a paso.</translation>
    </message>
    <message>
        <source>Click the picture to step through a pixel&apos;s shader.</source>
        <translation>Haz clic en la imagen para recorrer paso a paso el shader de un píxel.</translation>
    </message>
    <message>
        <source>%1, from before the error</source>
        <translation>%1, de antes del error</translation>
    </message>
    <message>
        <source>of vertex %1 of &apos;%2&apos;</source>
        <translation>del vértice %1 de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>of the pixel (%1, %2) of &apos;%3&apos;</source>
        <translation>del píxel (%1, %2) de &apos;%3&apos;</translation>
    </message>
    <message>
        <source>The shader does nothing.</source>
        <translation>El shader no hace nada.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
</context>
<context>
    <name>shaderscope::TransportBar</name>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Reproducir o pausar</translation>
    </message>
    <message>
        <source>&amp;Rewind</source>
        <translation>Re&amp;bobinar</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Retroce&amp;der un paso</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>A&amp;vanzar un paso</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>The time that the last frame took to draw</source>
        <translation>El tiempo que tardó en dibujarse el último fotograma</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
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
        <translation>Convertir en uniform…</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Saturation and brightness</source>
        <translation>Saturación y brillo</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
</context>
<context>
    <name>shaderscope::Tuner</name>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Put the cursor on a number, a vec2 of numbers or a color.</source>
        <translation>Pon el cursor en un número, un vec2 de números o un color.</translation>
    </message>
    <message>
        <source>Make a Uniform</source>
        <translation>Crear un uniform</translation>
    </message>
    <message>
        <source>The name of the uniform that takes the place of %1:</source>
        <translation>El nombre del uniform que sustituye a %1:</translation>
    </message>
</context>
<context>
    <name>shaderscope::TurnPlot</name>
    <message>
        <source>%1, written once%2</source>
        <translation>%1, escrita una vez%2</translation>
    </message>
    <message>
        <source>%1, written %2 times</source>
        <translation>%1, escrita %2 veces</translation>
    </message>
    <message>
        <source>%1; NaN or infinite in %2</source>
        <translation>%1; NaN o infinito en %2</translation>
    </message>
    <message>
        <source>Choose a variable to plot it over a loop&apos;s turns.</source>
        <translation>Elige una variable para ver su gráfica a lo largo de las iteraciones de un bucle.</translation>
    </message>
</context>
<context>
    <name>shaderscope::UniformRow</name>
    <message>
        <source>Time in seconds</source>
        <translation>Tiempo en segundos</translation>
    </message>
    <message>
        <source>Time since last frame</source>
        <translation>Tiempo entre fotogramas</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Mouse, from 0 to 1</source>
        <translation>Ratón, de 0 a 1</translation>
    </message>
    <message>
        <source>Mouse, as on Shadertoy</source>
        <translation>Ratón, como en Shadertoy</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>Número de fotograma</translation>
    </message>
    <message>
        <source>Canvas size</source>
        <translation>Tamaño del lienzo</translation>
    </message>
    <message>
        <source>Mouse position</source>
        <translation>Posición del ratón</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Model (identity)</source>
        <translation>Modelo (identidad)</translation>
    </message>
    <message>
        <source>Camera view</source>
        <translation>Cámara: vista</translation>
    </message>
    <message>
        <source>Camera projection</source>
        <translation>Cámara: proyección</translation>
    </message>
    <message>
        <source>Camera view × model</source>
        <translation>Cámara: vista × modelo</translation>
    </message>
    <message>
        <source>Camera projection × view</source>
        <translation>Cámara: proyección × vista</translation>
    </message>
    <message>
        <source>Camera normal matrix</source>
        <translation>Cámara: matriz de normales</translation>
    </message>
    <message>
        <source>Camera position</source>
        <translation>Cámara: posición</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Transform stack</source>
        <translation>Pila de transformaciones</translation>
    </message>
    <message>
        <source>Texture size</source>
        <translation>Tamaño de textura</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>What feeds this uniform</source>
        <translation>Qué alimenta este uniform</translation>
    </message>
    <message>
        <source>Load an Image…</source>
        <translation>Cargar una imagen…</translation>
    </message>
    <message>
        <source>Pick a Color…</source>
        <translation>Elegir un color…</translation>
    </message>
    <message>
        <source>Camera projection × view × model</source>
        <translation>Proyección × vista × modelo de la cámara</translation>
    </message>
</context>
<context>
    <name>shaderscope::UniformsPanel</name>
    <message>
        <source>not used</source>
        <translation>sin usar</translation>
    </message>
    <message>
        <source>drop an image here</source>
        <translation>suelta una imagen aquí</translation>
    </message>
    <message>
        <source>reads &apos;%1&apos;</source>
        <translation>lee &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Uniforms belong to a draw, and this session has none.</source>
        <translation>Los uniforms pertenecen a un dibujo, y esta sesión no tiene ninguno.</translation>
    </message>
    <message>
        <source>The uniforms appear when you press Play.</source>
        <translation>Los uniforms aparecen al pulsar Reproducir.</translation>
    </message>
    <message>
        <source>The uniforms appear once the shaders compile.</source>
        <translation>Los uniforms aparecerán cuando los shaders compilen.</translation>
    </message>
    <message>
        <source>Declare a uniform in a shader, such as
uniform float amount;
and its control appears here.</source>
        <translation>Declara un uniform en un shader, como
uniform float amount;
y su control aparecerá aquí.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 uniforms.</source>
        <translation>Estos son los primeros %1 de %2 uniforms.</translation>
    </message>
    <message>
        <source>of the draw &apos;%1&apos;</source>
        <translation>del dibujo &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::VariableTree</name>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Locals</source>
        <translation>Locales</translation>
    </message>
    <message>
        <source>Globals</source>
        <translation>Globales</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Salidas</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniforms</translation>
    </message>
    <message>
        <source>not followed past the first %1</source>
        <translation>solo se siguen los primeros %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::VertexModel</name>
    <message>
        <source>stored</source>
        <translation>almacenado</translation>
    </message>
    <message>
        <source>received</source>
        <translation>recibido</translation>
    </message>
    <message>
        <source>clip space</source>
        <translation>espacio de recorte</translation>
    </message>
    <message>
        <source>output</source>
        <translation>salida</translation>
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
        <translation>Ventana
píxeles, prof.</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Vértice</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>%1 stores %2 numbers for each vertex, not %3.</source>
        <translation>%1 almacena %2 números por vértice, no %3.</translation>
    </message>
    <message>
        <source>The rows count the vertices in the order in which they are drawn.</source>
        <translation>Las filas cuentan los vértices en el orden en que se dibujan.</translation>
    </message>
    <message>
        <source>Which vertex of the buffers this row reads.</source>
        <translation>Qué vértice de los búferes lee esta fila.</translation>
    </message>
    <message>
        <source>Whether the vertex is clipped, and whether the triangle that it ends faces front or back.</source>
        <translation>Si el vértice se recorta, y si el triángulo que cierra está de frente o de espaldas.</translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of plain numbers.</source>
        <translation>&quot;%1&quot; no es una lista de números simples.</translation>
    </message>
</context>
<context>
    <name>shaderscope::VertexOverlay</name>
    <message>
        <source>Show &amp;Wireframe</source>
        <translation>Mostrar ar&amp;istas</translation>
    </message>
    <message>
        <source>Show Vertex &amp;Numbers</source>
        <translation>Mostrar &amp;números de vértice</translation>
    </message>
    <message>
        <source>Show Win&amp;ding</source>
        <translation>Mostrar sen&amp;tido de giro</translation>
    </message>
    <message>
        <source>front</source>
        <translation>de frente</translation>
    </message>
    <message>
        <source>back</source>
        <translation>de espaldas</translation>
    </message>
    <message>
        <source>Only the first part of this draw is marked.</source>
        <translation>Solo está marcada la primera parte de este dibujo.</translation>
    </message>
</context>
<context>
    <name>shaderscope::VertexPanel</name>
    <message>
        <source>instance</source>
        <translation>instancia</translation>
    </message>
    <message>
        <source>Select a draw under Scene, or add one, to see its vertices.</source>
        <translation>Selecciona un dibujo en Escena, o añade uno, para ver sus vértices.</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vértices</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>of the draw &apos;%1&apos;</source>
        <translation>del dibujo &apos;%1&apos;</translation>
    </message>
    <message>
        <source>The vertex shader did not run. %1</source>
        <translation>El shader de vértices no se ejecutó. %1</translation>
    </message>
</context>
<context>
    <name>shaderscope::Viewport</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Move Camera</source>
        <translation>Mover la cámara</translation>
    </message>
</context>
<context>
    <name>shaderscope::ViewportPanel</name>
    <message>
        <source>&amp;Picture</source>
        <translation>&amp;Imagen</translation>
    </message>
    <message>
        <source>The canvas or the target that is shown</source>
        <translation>El lienzo o el destino que se muestra</translation>
    </message>
    <message>
        <source>Canvas size and settings</source>
        <translation>Tamaño y ajustes del lienzo</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>C&amp;opy Picture</source>
        <translation>&amp;Copiar imagen</translation>
    </message>
    <message>
        <source>&amp;Save Picture…</source>
        <translation>&amp;Guardar imagen…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>&amp;Zoom Out</source>
        <translation>Red&amp;ucir</translation>
    </message>
    <message>
        <source>Fi&amp;t</source>
        <translation>A&amp;justar</translation>
    </message>
    <message>
        <source>&amp;Actual Pixels</source>
        <translation>Pí&amp;xeles reales</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Llenar</translation>
    </message>
    <message>
        <source>Fill: %1 × %2</source>
        <translation>Llenar: %1 × %2</translation>
    </message>
    <message>
        <source>Fixed: %1 × %2</source>
        <translation>Fijo: %1 × %2</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>Nothing has been drawn yet.</source>
        <translation>Aún no se ha dibujado nada.</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>No se guardó la imagen.</translation>
    </message>
</context>
<context>
    <name>shaderscope::Workspace</name>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Add to the scene</source>
        <translation>Añadir a la escena</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>The graphics driver gives no context for this view.</source>
        <translation>El controlador gráfico no da ningún contexto para esta vista.</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniforms</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Búfer</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vértices</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometría</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Píxel</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Traza</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation>&amp;Trazar</translation>
    </message>
    <message>
        <source>Pro&amp;be the Variable at the Cursor</source>
        <translation>S&amp;ondear la variable del cursor</translation>
    </message>
    <message>
        <source>&amp;Write Layout</source>
        <translation>Disposición de &amp;escritura</translation>
    </message>
    <message>
        <source>V&amp;ertices Layout</source>
        <translation>Disposición de &amp;vértices</translation>
    </message>
    <message>
        <source>&amp;State Layout</source>
        <translation>Disposición de e&amp;stado</translation>
    </message>
    <message>
        <source>&amp;Debug Layout</source>
        <translation>Disposición de &amp;depuración</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>P&amp;aneles</translation>
    </message>
</context>
</TS>
