// A raymarcher for timing. The benchmark adds the version, the uniforms, SALT and main().
const int   MAX_STEPS = 96;
const float MAX_DIST  = 30.0;

mat2 rot(float a) {
    float c = cos(a), s = sin(a);
    return mat2(c, -s, s, c);
}

float hash(vec3 p) {
    return fract(sin(dot(p, vec3(17.13, 91.71, 43.37))) * 4375.85);
}

float vnoise(vec3 p) {
    vec3 i = floor(p), f = fract(p);
    f = f * f * (3.0 - 2.0 * f);
    float a = mix(hash(i),                       hash(i + vec3(1.0, 0.0, 0.0)), f.x);
    float b = mix(hash(i + vec3(0.0, 1.0, 0.0)), hash(i + vec3(1.0, 1.0, 0.0)), f.x);
    float c = mix(hash(i + vec3(0.0, 0.0, 1.0)), hash(i + vec3(1.0, 0.0, 1.0)), f.x);
    float d = mix(hash(i + vec3(0.0, 1.0, 1.0)), hash(i + vec3(1.0, 1.0, 1.0)), f.x);
    return mix(mix(a, b, f.y), mix(c, d, f.y), f.z);
}

float fbm(vec3 p) {
    float sum = 0.0, amp = 0.5;
    for (int i = 0; i < 4; i++) {
        sum += amp * vnoise(p);
        p *= 2.03;
        amp *= 0.5;
    }
    return sum;
}

float sdSphere(vec3 p, float r) {
    return length(p) - r;
}

float sdBox(vec3 p, vec3 b) {
    vec3 q = abs(p) - b;
    return length(max(q, vec3(0.0))) + min(max(q.x, max(q.y, q.z)), 0.0);
}

float sdTorus(vec3 p, vec2 t) {
    return length(vec2(length(p.xz) - t.x, p.y)) - t.y;
}

float smin(float a, float b, float k) {
    float h = clamp(0.5 + 0.5 * (b - a) / k, 0.0, 1.0);
    return mix(b, a, h) - k * h * (1.0 - h);
}

vec2 nearer(vec2 a, vec2 b) {
    return a.x < b.x ? a : b;
}

// x: distance, y: material
vec2 scene(vec3 p, float time) {
    vec2 r = vec2(p.y + 1.0, 1.0);
    vec3 q = p;
    q.xz = rot(time * 0.5) * q.xz;
    float ball = sdSphere(p - vec3(0.0, 0.6 + 0.3 * sin(time), 0.0), 0.6 + SALT * 0.01);
    float box = sdBox(q - vec3(0.0, -0.4, 0.0), vec3(0.6)) - 0.05;
    r = nearer(r, vec2(smin(ball, box, 0.3), 2.0));
    r = nearer(r, vec2(sdTorus(p - vec3(0.0, -0.6, 0.0), vec2(1.6, 0.18)), 3.0));
    vec3 c = p;
    c.xz = mod(c.xz + 3.0, 6.0) - 3.0;
    c.xz = abs(c.xz) - 3.0;
    r = nearer(r, vec2(sdBox(c, vec3(0.2, 1.2, 0.2)), 4.0));
    return r;
}

vec2 march(vec3 ro, vec3 rd, float time) {
    float t = 0.0, m = 0.0;
    for (int i = 0; i < MAX_STEPS; i++) {
        vec2 h = scene(ro + rd * t, time);
        m = h.y;
        if (h.x < 0.001 * t || t > MAX_DIST) break;
        t += h.x;
    }
    return vec2(t, t > MAX_DIST ? 0.0 : m);
}

vec3 normalAt(vec3 p, float time) {
    vec2 e = vec2(0.001, -0.001);
    return normalize(e.xyy * scene(p + e.xyy, time).x + e.yyx * scene(p + e.yyx, time).x +
                     e.yxy * scene(p + e.yxy, time).x + e.xxx * scene(p + e.xxx, time).x);
}

float shadow(vec3 ro, vec3 rd, float time) {
    float lit = 1.0, t = 0.03;
    for (int i = 0; i < 32; i++) {
        float h = scene(ro + rd * t, time).x;
        lit = min(lit, 10.0 * h / t);
        t += clamp(h, 0.03, 0.4);
        if (lit < 0.005 || t > 8.0) break;
    }
    return clamp(lit, 0.0, 1.0);
}

float occlusion(vec3 p, vec3 n, float time) {
    float sum = 0.0, w = 1.0;
    for (int i = 0; i < 5; i++) {
        float d = 0.02 + 0.06 * float(i);
        sum += (d - scene(p + n * d, time).x) * w;
        w *= 0.8;
    }
    return clamp(1.0 - 2.0 * sum, 0.0, 1.0);
}

vec3 sky(vec3 rd) {
    return mix(vec3(0.7, 0.8, 0.9), vec3(0.2, 0.4, 0.8), clamp(rd.y * 2.0, 0.0, 1.0));
}

vec3 albedo(vec3 p, float m) {
    if (m < 1.5) return vec3(0.25 + 0.2 * mod(floor(p.x) + floor(p.z), 2.0));
    if (m < 2.5) return mix(vec3(0.8, 0.2, 0.1), vec3(0.9, 0.8, 0.3), fbm(p * 4.0));
    if (m < 3.5) return vec3(0.1, 0.5, 0.6);
    return vec3(0.6, 0.55, 0.5);
}

vec3 shade(vec2 frag, vec2 res, float time) {
    vec2 uv = (2.0 * frag - res) / res.y;
    vec3 ro = vec3(1.2, 1.4, 4.2);
    vec3 fw = normalize(-ro);
    vec3 rt = normalize(cross(fw, vec3(0.0, 1.0, 0.0)));
    vec3 rd = normalize(uv.x * rt + uv.y * cross(rt, fw) + 1.8 * fw);
    vec3 col = sky(rd);
    vec2 hit = march(ro, rd, time);
    if (hit.y > 0.5) {
        vec3 p = ro + rd * hit.x;
        vec3 n = normalAt(p, time);
        vec3 l = normalize(vec3(0.6, 0.7, 0.4));
        float dif = max(dot(n, l), 0.0) * shadow(p + n * 0.01, l, time);
        float spec = pow(max(dot(n, normalize(l - rd)), 0.0), 32.0) * dif;
        float ao = occlusion(p, n, time);
        vec3 lit = albedo(p, hit.y) * (1.3 * dif + 0.35 * ao * sky(n)) + 0.5 * spec;
        col = mix(lit, col, 1.0 - exp(-0.002 * hit.x * hit.x));
    }
    return pow(col / (1.0 + 0.2 * col), vec3(0.4545));
}
