// What Vulkan asks of each built-in.
import { BuiltIn as B, ExecutionModel as Model, StorageClass } from "../../../spec/generated/enums.js";
import { Pattern } from "../../notation/rule.js";

/** Stages that may not use a built-in in one storage class, and the number of the VUID. */
type Ban = readonly [StorageClass, readonly Model[], number];

interface Extras {
  /**
   * The VUID numbers for a wrong storage class and a wrong type. By default they are the two after the stage's; 0 means
   * none.
   */
  readonly classVuid?: number;
  readonly typeVuid?: number;
  readonly bans?: readonly Ban[];
  /** It has a value for each vertex or primitive, so its type depends on the stage that uses it. */
  readonly per?: "vertex" | "primitive";
  /**
   * VUID numbers in a MeshEXT stage: for a wrong type, a wrong length (plus 1 in a block), and a missing
   * `PerPrimitiveEXT`.
   */
  readonly mesh?: readonly [type: number, length: number, perPrimitive: number];
  readonly isNeverMember?: boolean;
}

export interface BuiltInSpec extends Required<Omit<Extras, "per" | "mesh">> {
  /** The stages that may use it; `null` for all. */
  readonly stages: readonly Model[] | null;
  readonly stageVuid: number;
  readonly classes: readonly StorageClass[];
  /** Its type, or if it is an array that of its elements. */
  readonly pattern: Pattern;
  /** -1 if it is no array, and 0 for an array of any length. */
  readonly length: number;
  readonly per: Extras["per"];
  readonly mesh: Extras["mesh"];
}

/** A type is a `Pattern`, with `[]` or `[N]` after it for an array. */
type Row = readonly [
  B,
  stages: readonly Model[] | null,
  readonly StorageClass[],
  type: string,
  stageVuid: number,
  Extras?,
];

function rows(): Row[] {
  const [Input, Output] = [StorageClass.Input, StorageClass.Output];
  const [IN, OUT, BOTH] = [[Input], [Output], [Input, Output]];
  const [VERTEX, FRAGMENT, GEOMETRY] = [[Model.Vertex], [Model.Fragment], [Model.Geometry]];
  const [CONTROL, EVALUATION, MESH_EXT] = [
    [Model.TessellationControl],
    [Model.TessellationEvaluation],
    [Model.MeshEXT],
  ];
  const TESSELLATION = [...CONTROL, ...EVALUATION];
  const MESH = [Model.MeshNV, Model.MeshEXT];
  const TASK_MESH = [Model.TaskNV, Model.TaskEXT, ...MESH];
  const COMPUTE = [Model.GLCompute, ...TASK_MESH];
  const FIRST = [...VERTEX, ...MESH];
  const BEFORE_RASTER = [...FIRST, ...TESSELLATION, ...GEOMETRY];
  const GRAPHICS = [...BEFORE_RASTER, ...FRAGMENT];
  const LAYERED = [...FIRST, ...EVALUATION, ...GEOMETRY];
  const HIT = [Model.AnyHitKHR, Model.ClosestHitKHR];
  const OBJECT = [Model.IntersectionKHR, ...HIT];
  const RAY = [...OBJECT, Model.MissKHR];
  const TRACING = [Model.RayGenerationKHR, ...RAY, Model.CallableKHR];
  const TILE = [Model.Fragment, Model.GLCompute];
  const alone = { isNeverMember: true };
  const distance = (id: B, vuid: number): Row => [
    id,
    GRAPHICS,
    BOTH,
    "float32[]",
    vuid,
    {
      per: "vertex",
      classVuid: vuid + 3,
      typeVuid: vuid + 4,
      bans: [
        [Input, FIRST, vuid + 1],
        [Output, FRAGMENT, vuid + 2],
      ],
    },
  ];
  const level = (id: B, type: string, vuid: number): Row => [
    id,
    TESSELLATION,
    BOTH,
    type,
    vuid,
    {
      classVuid: 0,
      typeVuid: vuid + 3,
      bans: [
        [Input, CONTROL, vuid + 1],
        [Output, EVALUATION, vuid + 2],
      ],
    },
  ];
  const layer = (id: B, vuid: number, mesh: Extras["mesh"]): Row => [
    id,
    [...LAYERED, ...FRAGMENT],
    BOTH,
    "int32",
    vuid,
    {
      per: "primitive",
      mesh,
      classVuid: 0,
      typeVuid: vuid + 4,
      bans: [
        [Input, LAYERED, vuid + 2],
        [Output, FRAGMENT, vuid + 3],
      ],
    },
  ];
  const indices = (id: B, type: string, vuid: number): Row => [
    id,
    MESH_EXT,
    OUT,
    type,
    vuid,
    { classVuid: vuid + 2, typeVuid: vuid + 3 },
  ];
  const anyStage = (id: B, type: string, classVuid: number, extras?: Extras): Row => [
    id,
    null,
    IN,
    type,
    classVuid - 1,
    extras,
  ];
  const cores = [
    B.CoreIDARM,
    B.CoreCountARM,
    B.CoreMaxIDARM,
    B.WarpIDARM,
    B.WarpMaxIDARM,
    B.WarpsPerSMNV,
    B.SMCountNV,
    B.WarpIDNV,
    B.SMIDNV,
  ];
  const masks = [B.SubgroupEqMask, B.SubgroupGeMask, B.SubgroupGtMask, B.SubgroupLeMask, B.SubgroupLtMask];
  // prettier-ignore
  return [
    [B.BaseInstance, VERTEX, IN, "int32", 4181],
    [B.BaseVertex, VERTEX, IN, "int32", 4184],
    [B.InstanceIndex, VERTEX, IN, "int32", 4263],
    [B.VertexIndex, VERTEX, IN, "int32", 4398],
    [B.DrawIndex, [...VERTEX, ...TASK_MESH], IN, "int32", 4207],
    [B.ViewIndex, null, IN, "int32", 4401, { bans: [[Input, [Model.GLCompute], 4401]] }],
    anyStage(B.DeviceIndex, "int32", 4205),

    [B.Position, BEFORE_RASTER, BOTH, "float32x4", 4318,
      { per: "vertex", classVuid: 4320, typeVuid: 4321, bans: [[Input, FIRST, 4319]] }],
    [B.PointSize, BEFORE_RASTER, BOTH, "float32", 4314,
      { per: "vertex", classVuid: 4316, typeVuid: 4317, bans: [[Input, VERTEX, 4315]] }],
    distance(B.ClipDistance, 4187),
    distance(B.CullDistance, 4196),

    [B.InvocationId, [...CONTROL, ...GEOMETRY], IN, "int32", 4257],
    [B.PatchVertices, TESSELLATION, IN, "int32", 4308],
    [B.TessCoord, EVALUATION, IN, "float32x3", 4387],
    level(B.TessLevelOuter, "float32[4]", 4390),
    level(B.TessLevelInner, "float32[2]", 4394),

    [B.PrimitiveId, [...FRAGMENT, ...TESSELLATION, ...GEOMETRY, ...MESH, ...OBJECT], BOTH, "int32", 4330,
      { per: "primitive", mesh: [10595, 10596, 7040], classVuid: 0, typeVuid: 4337,
        bans: [[Output, [...TESSELLATION, ...FRAGMENT, ...OBJECT], 4334]] }],
    layer(B.Layer, 4272, [10592, 10593, 7039]),
    layer(B.ViewportIndex, 4404, [10601, 10602, 7060]),
    [B.PrimitiveShadingRateKHR, [...FIRST, ...GEOMETRY], OUT, "int32", 4484,
      { per: "primitive", mesh: [10598, 10599, 7059] }],
    [B.CullPrimitiveEXT, MESH_EXT, OUT, "bool", 7034, { per: "primitive", mesh: [7036, 10589, 7038] }],
    indices(B.PrimitivePointIndicesEXT, "int32[]", 7041),
    indices(B.PrimitiveLineIndicesEXT, "int32x2[]", 7047),
    indices(B.PrimitiveTriangleIndicesEXT, "int32x3[]", 7053),

    [B.BaryCoordKHR, FRAGMENT, IN, "float32x3", 4154],
    [B.BaryCoordNoPerspKHR, FRAGMENT, IN, "float32x3", 4160],
    [B.FragCoord, FRAGMENT, IN, "float32x4", 4210],
    [B.FragDepth, FRAGMENT, OUT, "float32", 4213],
    [B.FragInvocationCountEXT, FRAGMENT, IN, "int32", 4217],
    [B.FragSizeEXT, FRAGMENT, IN, "int32x2", 4220],
    [B.FragStencilRefEXT, FRAGMENT, OUT, "int", 4223],
    [B.FrontFacing, FRAGMENT, IN, "bool", 4229],
    [B.FullyCoveredEXT, FRAGMENT, IN, "bool", 4232],
    [B.HelperInvocation, FRAGMENT, IN, "bool", 4239],
    [B.PointCoord, FRAGMENT, IN, "float32x2", 4311],
    [B.SampleId, FRAGMENT, IN, "int32", 4354],
    [B.SampleMask, FRAGMENT, BOTH, "int32[]", 4357],
    [B.SamplePosition, FRAGMENT, IN, "float32x2", 4360],
    [B.ShadingRateKHR, FRAGMENT, IN, "int32", 4490],
    [B.TileOffsetQCOM, TILE, IN, "uint32x2", 10626],
    [B.TileDimensionQCOM, TILE, IN, "uint32x3", 10629],
    [B.TileApronSizeQCOM, TILE, IN, "uint32x2", 10632],

    [B.GlobalInvocationId, COMPUTE, IN, "int32x3", 4236],
    [B.LocalInvocationId, COMPUTE, IN, "int32x3", 4281],
    [B.LocalInvocationIndex, COMPUTE, IN, "int32", 4284],
    [B.NumWorkgroups, COMPUTE, IN, "int32x3", 4296],
    [B.WorkgroupId, COMPUTE, IN, "int32x3", 4422],
    [B.WorkgroupSize, COMPUTE, [], "int32x3", 4425],
    [B.NumSubgroups, COMPUTE, IN, "int32", 4293, alone],
    [B.SubgroupId, COMPUTE, IN, "int32", 4367, alone],
    anyStage(B.SubgroupLocalInvocationId, "int32", 4380, alone),
    anyStage(B.SubgroupSize, "int32", 4382, alone),
    ...masks.map((id, i) => anyStage(id, "int32x4", 4370 + 2 * i, alone)),
    ...cores.map((id) => anyStage(id, "int32", 0, { typeVuid: 0 })),

    [B.HitKindKHR, HIT, IN, "int32", 4242],
    [B.HitTNV, HIT, IN, "float32", 4245],
    [B.HitTriangleVertexPositionsKHR, HIT, IN, "float32x3[3]", 8747],
    [B.InstanceCustomIndexKHR, OBJECT, IN, "int32", 4251],
    [B.InstanceId, OBJECT, IN, "int32", 4254],
    [B.RayGeometryIndexKHR, OBJECT, IN, "int32", 4345],
    [B.ObjectRayDirectionKHR, OBJECT, IN, "float32x3", 4299],
    [B.ObjectRayOriginKHR, OBJECT, IN, "float32x3", 4302],
    [B.ObjectToWorldKHR, OBJECT, IN, "float32M4", 4305],
    [B.WorldToObjectKHR, OBJECT, IN, "float32M4", 4434],
    [B.CullMaskKHR, RAY, IN, "int32", 6735],
    [B.IncomingRayFlagsKHR, RAY, IN, "int32", 4248],
    [B.RayTmaxKHR, RAY, IN, "float32", 4348],
    [B.RayTminKHR, RAY, IN, "float32", 4351],
    [B.WorldRayDirectionKHR, RAY, IN, "float32x3", 4428],
    [B.WorldRayOriginKHR, RAY, IN, "float32x3", 4431],
    [B.LaunchIdKHR, TRACING, IN, "int32x3", 4266],
    [B.LaunchSizeKHR, TRACING, IN, "int32x3", 4269],
  ];
}

export function builtInTable(): Map<B, BuiltInSpec> {
  return new Map(
    rows().map(([id, stages, classes, type, stageVuid, extras = {}]) => {
      const [element, length] = type.split(/[[\]]/);
      const {
        classVuid = stageVuid + 1,
        typeVuid = stageVuid + 2,
        bans = [],
        per,
        mesh,
        isNeverMember = false,
      } = extras;
      const shape = { pattern: new Pattern(element), length: Number(length ?? -1) };
      return [id, { stages, stageVuid, classes, classVuid, typeVuid, bans, per, mesh, isNeverMember, ...shape }];
    }),
  );
}
