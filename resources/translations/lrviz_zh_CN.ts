<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
 <context>
  <name>lrviz</name>
  <message>
   <source>column</source>
   <translation>列</translation>
  </message>
  <message>
   <source>sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <source>class</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>level</source>
   <translation>水平</translation>
  </message>
  <message>
   <source>sample</source>
   <translation>示例数据</translation>
  </message>
  <message>
   <source>There is no {noun} {name}.</source>
   <translation>没有名为{name}的{noun}。</translation>
  </message>
  <message>
   <source>Did you mean {name}?</source>
   <translation>是指{name}吗？</translation>
  </message>
  <message>
   <source>The choices are {names}.</source>
   <translation>可选的有{names}。</translation>
  </message>
  <message>
   <source>{name} must be one of {choices}, not {value}.</source>
   <translation>设置 {name} 必须是 {choices} 之一，不能是 {value}。</translation>
  </message>
  <message>
   <source>{name} must be a whole number from {low:,} to {high:,}, not {value}.</source>
   <translation>设置 {name} 必须是 {low:,} 到 {high:,} 之间的整数，不能是 {value}。</translation>
  </message>
  <message>
   <source>{name} must be a number from {low:,} to {high:,}, not {value}.</source>
   <translation>设置 {name} 必须是 {low:,} 到 {high:,} 之间的数，不能是 {value}。</translation>
  </message>
  <message>
   <source>{count:,} more</source>
   <translation>另外 {count:,} 个</translation>
  </message>
  <message>
   <source>{others} and {last}</source>
   <translation>{others}和{last}</translation>
  </message>
  <message>
   <source>, </source>
   <translation>、</translation>
  </message>
  <message>
   <source>The formula takes {name} both as numbers and as categories.</source>
   <translation>公式把{name}既当作数值又当作类别。</translation>
  </message>
  <message>
   <source>{name} is a column of numbers, which has no reference level. Take it as categories first: {term}.</source>
   <translation>{name}是数值列，没有参照水平。请先把它当作类别：{term}。</translation>
  </message>
  <message>
   <source>{count:,} in {name}</source>
   <translation>{name}中 {count:,} 个</translation>
  </message>
  <message numerus="yes">
   <source>Dropped {n:,} rows with a missing cell ({places}).</source>
   <translation>
    <numerusform>已丢弃有缺失单元格的 {n:,} 行（{places}）。</numerusform>
   </translation>
  </message>
  <message>
   <source>There are no rows left to learn from.</source>
   <translation>没有剩下可供学习的行。</translation>
  </message>
  <message>
   <source>{term} has no value where {name} is {least:.15g}: a logarithm needs positive values, and a square root none that is negative. Try {cure}.</source>
   <translation>{name}为 {least:.15g} 时 {term} 没有值：对数需要正数，平方根不能有负数。可试试 {cure}。</translation>
  </message>
  <message>
   <source>{name} cannot be taken as categories here.</source>
   <translation>此处不能把{name}当作类别。</translation>
  </message>
  <message>
   <source>{term} needs numbers, and {name} is a column of categories.</source>
   <translation>{term} 需要数值，而{name}是类别列。</translation>
  </message>
  <message>
   <source>{name} has {count:,} different values, and the limit for a column of categories is {most:,}.</source>
   <translation>{name}有 {count:,} 个不同的值，而分类列的上限为 {most:,}。</translation>
  </message>
  <message>
   <source>There is no feature column to learn from.</source>
   <translation>没有可供学习的特征列。</translation>
  </message>
  <message>
   <source>Dropped the rows in which “{name}” is {codes} ({rows:,}).</source>
   <translation>已丢弃“{name}”为 {codes} 的行（{rows:,} 行）。</translation>
  </message>
  <message>
   <source> or </source>
   <translation>或</translation>
  </message>
  <message>
   <source>Left out row {row}.</source>
   <translation>已排除第 {row} 行。</translation>
  </message>
  <message numerus="yes">
   <source>Dropped {n:,} rows of the class {classes}.</source>
   <translation>
    <numerusform>已丢弃类别{classes}的 {n:,} 行。</numerusform>
   </translation>
  </message>
  <message>
   <source>“{target}” has only one class (“{name}”); a fit needs at least two.</source>
   <translation>“{target}”只有一个类别（“{name}”）；拟合至少需要两个。</translation>
  </message>
  <message>
   <source>“{target}” has only one class; a fit needs at least two.</source>
   <translation>“{target}”只有一个类别；拟合至少需要两个。</translation>
  </message>
  <message>
   <source>“{target}” has {count:,} different values, and the limit is {most} classes. Is it a continuous measurement? The target must be a column of categories.</source>
   <translation>“{target}”有 {count:,} 个不同的值，而类别最多为 {most} 个。它是连续的测量值吗？目标列必须是分类列。</translation>
  </message>
  <message>
   <source>Give only the formula's right-hand side, without the ~.</source>
   <translation>只需给出公式的右边，不要写 ~。</translation>
  </message>
  <message>
   <source>The formula ends too soon.</source>
   <translation>公式没有写完。</translation>
  </message>
  <message>
   <source>The formula has {token} where it cannot stand. Join terms with +, -, : or *, and put a name that has spaces or signs between backticks: `like this`.</source>
   <translation>公式中的{token}位置不对。请用 +、-、: 或 * 连接各项；含空格或符号的名称要放在反引号之间：`像 这样`。</translation>
  </message>
  <message>
   <source>The formula's brackets are nested too deeply.</source>
   <translation>公式的括号嵌套过深。</translation>
  </message>
  <message>
   <source>A formula has no function {name}. Here that is {synonym}.</source>
   <translation>公式中没有函数 {name}。在这里应写作 {synonym}。</translation>
  </message>
  <message>
   <source>A formula has no function {name}. It has log(x), log(x + c), sqrt(x), poly(x, n), spline(x, df) and C(x); a power is x^2.</source>
   <translation>公式中没有函数{name}。可用的有 log(x)、log(x + c)、sqrt(x)、poly(x, n)、spline(x, df) 和 C(x)；乘方写作 x^2。</translation>
  </message>
  <message>
   <source>{name} needs a number of terms, as in {name}(x, 3).</source>
   <translation>{name} 需要指定项数，如 {name}(x, 3)。</translation>
  </message>
  <message>
   <source>{name} is the target, so it cannot be a term.</source>
   <translation>{name}是目标列，不能作为模型的项。</translation>
  </message>
  <message>
   <source>{name} takes a whole number from 1 to {most}.</source>
   <translation>{name} 需要 1 到 {most} 的整数。</translation>
  </message>
  <message>
   <source>A model always has an intercept; the formula cannot remove it.</source>
   <translation>模型总有截距，公式不能去掉它。</translation>
  </message>
  <message>
   <source>The formula has too many terms: over {most:,}.</source>
   <translation>公式的项太多：超过 {most:,} 个。</translation>
  </message>
  <message>
   <source>The values of “{name}” span {reach:.0e}, and lrviz takes {least:.0e} to {most:.0e}. Rescale the column.</source>
   <translation>“{name}”的取值跨度为 {reach:.0e}，而 lrviz 只接受 {least:.0e} 到 {most:.0e}。请缩放该列。</translation>
  </message>
  <message>
   <source>“{name}” has a missing value (NaN) in row {row:,}. Drop or fill such rows first.</source>
   <translation>“{name}”的第 {row:,} 行是缺失值（NaN）。请先删除或填补这样的行。</translation>
  </message>
  <message>
   <source>“{name}” has an infinite value in row {row:,}. Drop or fill such rows first.</source>
   <translation>“{name}”的第 {row:,} 行是无穷大。请先删除或填补这样的行。</translation>
  </message>
  <message>
   <source>Blobs</source>
   <translation>团簇</translation>
  </message>
  <message>
   <source>Round clouds that a straight line suits</source>
   <translation>圆形的点团，适合用直线分开</translation>
  </message>
  <message>
   <source>Moons</source>
   <translation>月牙</translation>
  </message>
  <message>
   <source>Interlocking arcs: try degree 3</source>
   <translation>相互咬合的弧：试试次数 3</translation>
  </message>
  <message>
   <source>Circles</source>
   <translation>同心圆</translation>
  </message>
  <message>
   <source>One ring inside another: try degree 2</source>
   <translation>一环套着一环：试试次数 2</translation>
  </message>
  <message>
   <source>XOR</source>
   <translation>异或</translation>
  </message>
  <message>
   <source>Opposite corners agree: try degree 2</source>
   <translation>对角属于同一类：试试次数 2</translation>
  </message>
  <message>
   <source>Spiral</source>
   <translation>螺旋</translation>
  </message>
  <message>
   <source>Arms that wind around each other: try degree 5</source>
   <translation>相互缠绕的旋臂：试试次数 5</translation>
  </message>
  <message>
   <source>Stretched</source>
   <translation>狭长</translation>
  </message>
  <message>
   <source>Correlated features, which slow descent down</source>
   <translation>特征彼此相关，使梯度下降变慢</translation>
  </message>
  <message>
   <source>Imbalanced</source>
   <translation>不平衡</translation>
  </message>
  <message>
   <source>One class is rare: try a lower threshold</source>
   <translation>有一个类别很少见：试试更低的阈值</translation>
  </message>
  <message>
   <source>Outliers</source>
   <translation>离群点</translation>
  </message>
  <message>
   <source>A few far points pull on the boundary</source>
   <translation>少数远处的点拉动边界</translation>
  </message>
  <message>
   <source>Hidden utility</source>
   <translation>潜在效用</translation>
  </message>
  <message>
   <source>A customer buys when a hidden utility is above zero; the true coefficients are known</source>
   <translation>潜在效用大于零时顾客就会购买；真实系数已知</translation>
  </message>
  <message>
   <source>declines</source>
   <translation>不买</translation>
  </message>
  <message>
   <source>buys</source>
   <translation>购买</translation>
  </message>
  <message>
   <source>In a row</source>
   <translation>排成一行</translation>
  </message>
  <message>
   <source>One-vs-rest's middle classifier never says yes, and still wins the middle</source>
   <translation>一对其余中，中间的分类器从不判“是”，却仍赢得中间区域</translation>
  </message>
  <message>
   <source>Shape</source>
   <translation>形状</translation>
  </message>
  <message>
   <source>The pattern that points are drawn from</source>
   <translation>生成点所依据的图案</translation>
  </message>
  <message>
   <source>Points</source>
   <translation>点数</translation>
  </message>
  <message>
   <source>The number of rows to generate</source>
   <translation>要生成的行数</translation>
  </message>
  <message>
   <source>Noise</source>
   <translation>噪声</translation>
  </message>
  <message>
   <source>How far points stray from their pattern</source>
   <translation>点偏离图案的程度</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>The number of classes</source>
   <translation>类别的个数</translation>
  </message>
  <message>
   <source>(intercept)</source>
   <translation>（截距）</translation>
  </message>
  <message>
   <source>not {name}</source>
   <translation>非 {name}</translation>
  </message>
  <message>
   <source>cross-entropy</source>
   <translation>交叉熵</translation>
  </message>
  <message>
   <source>Least squares</source>
   <translation>最小二乘</translation>
  </message>
  <message>
   <source>½ squared error</source>
   <translation>½ 平方误差</translation>
  </message>
  <message>
   <source>Logistic</source>
   <translation>Logistic</translation>
  </message>
  <message>
   <source>One-vs-rest</source>
   <translation>一对其余</translation>
  </message>
  <message>
   <source>Probit</source>
   <translation>Probit</translation>
  </message>
  <message>
   <source>Softmax</source>
   <translation>Softmax</translation>
  </message>
  <message>
   <source>Adam</source>
   <translation>Adam</translation>
  </message>
  <message>
   <source>L1 shrink</source>
   <translation>L1 收缩</translation>
  </message>
  <message>
   <source>Batch descent</source>
   <translation>批量梯度下降</translation>
  </message>
  <message>
   <source>Batch</source>
   <translation>批量</translation>
  </message>
  <message>
   <source>Stochastic descent</source>
   <translation>随机梯度下降</translation>
  </message>
  <message>
   <source>Stochastic</source>
   <translation>随机</translation>
  </message>
  <message>
   <source>Mini-batch descent</source>
   <translation>小批量梯度下降</translation>
  </message>
  <message>
   <source>Mini-batch</source>
   <translation>小批量</translation>
  </message>
  <message>
   <source>L-BFGS</source>
   <translation>L-BFGS</translation>
  </message>
  <message>
   <source>0.9·last</source>
   <translation>0.9·上一步</translation>
  </message>
  <message>
   <source>Momentum</source>
   <translation>动量法</translation>
  </message>
  <message>
   <source>Newton's method</source>
   <translation>牛顿法</translation>
  </message>
  <message>
   <source>Double precision cannot reach this model's optimum, so its coefficients are withheld, and its predictions are only rough. Some values lie too far from the rest, or terms are too alike: lower the degree, or take a logarithm.</source>
   <translation>双精度无法达到此模型的最优解，因此不给出系数，预测也只是粗略的。有些值离其余的太远，或各项过于相似：请降低次数，或取对数。</translation>
  </message>
  <message>
   <source>Double precision cannot reach some p-values or limits, so those are withheld.</source>
   <translation>双精度无法算出部分 p 值或区间端点，因此不予给出。</translation>
  </message>
  <message>
   <source>The rows' shares vary {dispersion:,.1f} times as much as the model allows (deviance {deviance:,.1f} on {df:,} df). A term may be missing, or a row's trials may not be independent; if so, the standard errors should be about {factor:,.1f} times as large.</source>
   <translation>各行比例的变异是模型所容许的 {dispersion:,.1f} 倍（偏差 {deviance:,.1f}，自由度 {df:,}）。可能漏了某一项，或同一行的试验并不独立；若是后者，标准误应约为现在的 {factor:,.1f} 倍。</translation>
  </message>
  <message>
   <source>{classes} can be separated from the rest</source>
   <translation>{classes}可以与其余类别分离</translation>
  </message>
  <message>
   <source>The classes can be separated perfectly</source>
   <translation>各类别可以完全分离</translation>
  </message>
  <message>
   <source>Some rows can be separated perfectly from another class</source>
   <translation>部分行可以与另一类别完全分离</translation>
  </message>
  <message numerus="yes">
   <source>{cause}, so no finite optimum exists: the coefficients of {terms} would grow without limit.</source>
   <translation>
    <numerusform>{cause}，因此不存在有限的最优解：{terms}的系数会无限增大。</numerusform>
   </translation>
  </message>
  <message>
   <source>The reference level {level} of {name} lacks a class: try another.</source>
   <translation>{name}的参照水平{level}缺少某个类别：请换一个参照水平。</translation>
  </message>
  <message>
   <source>{name} is {codes} in {rows:,} cases, far from all its other values ({low:.6g} to {high:.6g}). If that stands for “unknown”, treat it as missing.</source>
   <translation>{name}在 {rows:,} 个个案中为 {codes}，远离其余所有值（{low:.6g} 至 {high:.6g}）。如果它表示“未知”，请视为缺失。</translation>
  </message>
  <message numerus="yes">
   <source>{terms} can be worked out from earlier terms, so they are left out.</source>
   <translation>
    <numerusform>{terms}可由前面的项推算出来，因此未纳入模型。</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{terms} never varied, so they are left out.</source>
   <translation>
    <numerusform>{terms}始终不变，因此未纳入模型。</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Classes {names} have too few rows to estimate reliably.</source>
   <translation>
    <numerusform>类别{names}的行数太少，无法可靠地估计。</numerusform>
   </translation>
  </message>
  <message>
   <source>The model has no value at some of those of {name}.</source>
   <translation>在{name}的某些取值处模型没有值。</translation>
  </message>
  <message>
   <source>The coefficients are withheld.</source>
   <translation>系数不予给出。</translation>
  </message>
  <message>
   <source>The model gives too few different probabilities for this test.</source>
   <translation>模型给出的不同概率太少，无法做此检验。</translation>
  </message>
  <message>
   <source>The deviance test is for grouped data, and these groups are too small.</source>
   <translation>偏差检验用于分组数据，而这些组太小。</translation>
  </message>
  <message>
   <source>The model has a coefficient for each group, so it fits exactly.</source>
   <translation>模型对每一组都有一个系数，所以完全拟合。</translation>
  </message>
  <message>
   <source>This test counts cases, so it does not hold for sampling weights.</source>
   <translation>此检验按例数计算，不适用于抽样权重。</translation>
  </message>
  <message>
   <source>A penalised fit has no standard errors or tests.</source>
   <translation>带惩罚的拟合没有标准误和检验。</translation>
  </message>
  <message>
   <source>Least squares has no likelihood, and so no standard errors or tests.</source>
   <translation>最小二乘没有似然，因此没有标准误和检验。</translation>
  </message>
  <message>
   <source>One-vs-rest is several fits, with no joint likelihood. Use softmax.</source>
   <translation>一对其余是多个独立的拟合，没有联合似然。请用 Softmax。</translation>
  </message>
  <message>
   <source>There is no finite optimum, so no row has a finite influence.</source>
   <translation>没有有限的最优解，所以各行的影响也不是有限的。</translation>
  </message>
  <message>
   <source>{name} is not a straight line in the model, so it has no units to choose.</source>
   <translation>{name}在模型中不是直线，因此没有单位可选。</translation>
  </message>
  <message>
   <source>The units of {name} must be a number other than 0.</source>
   <translation>{name}的单位必须是非零的数。</translation>
  </message>
  <message>
   <source>{name}, 1 against 0</source>
   <translation>{name}，1 对 0</translation>
  </message>
  <message>
   <source>{name}, doubled</source>
   <translation>{name}，每加倍</translation>
  </message>
  <message>
   <source>{name}, per {unit:,.10g}</source>
   <translation>{name}，每 {unit:,.10g}</translation>
  </message>
  <message>
   <source>exact optimum</source>
   <translation>精确最优解</translation>
  </message>
  <message>
   <source>optimum out of reach</source>
   <translation>无法达到最优解</translation>
  </message>
  <message>
   <source>no finite optimum</source>
   <translation>无有限最优解</translation>
  </message>
  <message>
   <source>The two models were fitted on different rows, so their likelihoods cannot be compared. Fit both on the rows that they have in common.</source>
   <translation>两个模型拟合所用的行不同，似然无法比较。请在它们共有的行上拟合。</translation>
  </message>
  <message>
   <source>Wald</source>
   <translation>沃尔德</translation>
  </message>
  <message>
   <source>penalised likelihood ratio</source>
   <translation>惩罚似然比</translation>
  </message>
  <message>
   <source>likelihood ratio</source>
   <translation>似然比</translation>
  </message>
  <message>
   <source>With Firth's correction or sampling weights, two fits have no likelihoods to compare. Test the larger one's terms instead.</source>
   <translation>使用 Firth 校正或抽样权重时，两个拟合没有可比较的似然。请改为检验较大模型的各项。</translation>
  </message>
  <message>
   <source>Neither model contains the other, so compare them by AIC or BIC.</source>
   <translation>两个模型互不包含，请用 AIC 或 BIC 比较。</translation>
  </message>
  <message>
   <source>Both, side by side</source>
   <translation>两者并排</translation>
  </message>
  <message>
   <source>Kind</source>
   <translation>类型</translation>
  </message>
  <message>
   <source>How a score becomes a probability</source>
   <translation>得分如何变成概率</translation>
  </message>
  <message>
   <source>Degree</source>
   <translation>次数</translation>
  </message>
  <message>
   <source>Powers and products of the numeric features, up to this degree, let the boundary bend</source>
   <translation>加入数值特征不超过此次数的幂与乘积，使边界可以弯曲</translation>
  </message>
  <message>
   <source>degree {degree}</source>
   <translation>次数 {degree}</translation>
  </message>
  <message>
   <source>L2</source>
   <translation>L2</translation>
  </message>
  <message>
   <source>Ridge penalty: shrinks every coefficient towards zero</source>
   <translation>岭惩罚：使每个系数都向零收缩</translation>
  </message>
  <message>
   <source>L1</source>
   <translation>L1</translation>
  </message>
  <message>
   <source>Lasso penalty: sets the weakest coefficients to exactly zero</source>
   <translation>Lasso 惩罚：使最弱的系数恰好为零</translation>
  </message>
  <message>
   <source>Firth's correction</source>
   <translation>Firth 校正</translation>
  </message>
  <message>
   <source>Removes small-sample bias, and gives finite estimates where the classes separate</source>
   <translation>消除小样本偏差，并在类别分离时给出有限的估计</translation>
  </message>
  <message>
   <source>Standardise</source>
   <translation>标准化</translation>
  </message>
  <message>
   <source>Train and penalise on terms with mean 0 and standard deviation 1; coefficients are shown in the data's units either way</source>
   <translation>用均值为 0、标准差为 1 的项来训练和施加惩罚；无论是否开启，系数都按数据的原始单位显示</translation>
  </message>
  <message>
   <source>standardised</source>
   <translation>已标准化</translation>
  </message>
  <message>
   <source>unscaled</source>
   <translation>未标准化</translation>
  </message>
  <message>
   <source>Balance the classes</source>
   <translation>平衡各类别</translation>
  </message>
  <message>
   <source>Weigh the rows so that every class counts the same; the probabilities are then those of equally common classes</source>
   <translation>给各行加权，使每个类别的分量相同；此时的概率对应于各类别同样常见的情形</translation>
  </message>
  <message>
   <source>balanced</source>
   <translation>已平衡</translation>
  </message>
  <message>
   <source>unbalanced</source>
   <translation>未平衡</translation>
  </message>
  <message>
   <source>Chosen by cross-validation</source>
   <translation>由交叉验证选定</translation>
  </message>
  <message>
   <source>The penalty whose strength is the one with the least cross-validated loss</source>
   <translation>惩罚强度取交叉验证损失最小的那个值</translation>
  </message>
  <message>
   <source>None</source>
   <translation>无</translation>
  </message>
  <message>
   <source>Robust errors</source>
   <translation>稳健标准误</translation>
  </message>
  <message>
   <source>Sandwich standard errors, which hold even where the model is not quite right</source>
   <translation>三明治标准误，即使模型不完全正确也成立</translation>
  </message>
  <message>
   <source>robust errors</source>
   <translation>稳健标准误</translation>
  </message>
  <message>
   <source>usual errors</source>
   <translation>普通标准误</translation>
  </message>
  <message>
   <source>Terms</source>
   <translation>项</translation>
  </message>
  <message>
   <source>A formula such as age * smoke + log(weight); without one, every feature</source>
   <translation>公式，如 年龄 * 吸烟 + log(体重)；不写则使用全部特征</translation>
  </message>
  <message>
   <source>Reference</source>
   <translation>参照</translation>
  </message>
  <message>
   <source>The level that a column's others are compared with, or softmax's baseline class</source>
   <translation>一列中其他水平与之比较的水平，或 Softmax 的基准类别</translation>
  </message>
  <message>
   <source>first levels</source>
   <translation>首个水平</translation>
  </message>
  <message>
   <source>Give either a degree or terms. In a formula, powers are poly(x, n).</source>
   <translation>次数和公式只能给一个。公式中的乘方写作 poly(x, n)。</translation>
  </message>
  <message>
   <source>Firth's correction is for the logit model, not for {model}.</source>
   <translation>Firth 校正只适用于 Logistic 模型，不适用于 {model}。</translation>
  </message>
  <message>
   <source>Firth's correction is a penalty of its own, and cannot be combined with {penalty}.</source>
   <translation>Firth 校正本身就是一种惩罚，不能与 {penalty} 同时使用。</translation>
  </message>
  <message>
   <source>no penalty</source>
   <translation>无惩罚</translation>
  </message>
  <message>
   <source>Optimiser</source>
   <translation>优化器</translation>
  </message>
  <message>
   <source>How each step is chosen, and which rows it sees</source>
   <translation>每一步如何确定，以及用到哪些行</translation>
  </message>
  <message>
   <source>Learning rate</source>
   <translation>学习率</translation>
  </message>
  <message>
   <source>Each step is the gradient times this: too small crawls, too large overshoots</source>
   <translation>每一步等于梯度乘以此值：太小则缓慢，太大则越过最优解</translation>
  </message>
  <message>
   <source>rate {rate:g}</source>
   <translation>学习率 {rate:g}</translation>
  </message>
  <message>
   <source>Decay</source>
   <translation>衰减</translation>
  </message>
  <message>
   <source>The rate at step t is the learning rate over 1 + decay × t, which lets noisy steps settle</source>
   <translation>第 t 步的学习率为初始学习率除以（1 + 衰减 × t），使带噪声的更新逐渐稳定</translation>
  </message>
  <message>
   <source>decay {decay:g}</source>
   <translation>衰减 {decay:g}</translation>
  </message>
  <message>
   <source>no decay</source>
   <translation>无衰减</translation>
  </message>
  <message>
   <source>Batch size</source>
   <translation>批量大小</translation>
  </message>
  <message>
   <source>The number of rows that one mini-batch step sees</source>
   <translation>小批量的每一步用到的行数</translation>
  </message>
  <message>
   <source>batches of {size:,}</source>
   <translation>每批 {size:,} 行</translation>
  </message>
  <message>
   <source>Step limit</source>
   <translation>步数上限</translation>
  </message>
  <message>
   <source>The run stops here if it has not converged</source>
   <translation>若仍未收敛，训练到此停止</translation>
  </message>
  <message>
   <source>{steps:,} steps</source>
   <translation>{steps:,} 步</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>随机种子</translation>
  </message>
  <message>
   <source>Fixes all that is random: generated points, held-out rows, the start and the batches</source>
   <translation>固定所有随机因素：生成的点、留出的行、起点和各个批量</translation>
  </message>
  <message>
   <source>Held out</source>
   <translation>留出</translation>
  </message>
  <message>
   <source>The share of each class that is kept from training, to test the model on unseen rows</source>
   <translation>每个类别中不参与训练的比例，用于在未见过的行上检验模型</translation>
  </message>
  <message>
   <source>Validate</source>
   <translation>验证</translation>
  </message>
  <message>
   <source>Cross-validate in so many folds: each is predicted by a model fitted on the others</source>
   <translation>分成这么多折做交叉验证：每一折由在其余各折上拟合的模型来预测</translation>
  </message>
  <message>
   <source>Cross-validation needs at least two folds.</source>
   <translation>交叉验证至少需要两折。</translation>
  </message>
  <message>
   <source>Threshold</source>
   <translation>阈值</translation>
  </message>
  <message>
   <source>The positive class is predicted where its probability is above this</source>
   <translation>正类的概率高于此值时，预测为正类</translation>
  </message>
  <message>
   <source>Confidence</source>
   <translation>置信度</translation>
  </message>
  <message>
   <source>The least confidence to decide: under it, a row or a region is undecided</source>
   <translation>作出判定所需的最低置信度：低于此值的行或区域不作判定</translation>
  </message>
  <message>
   <source>Wrong yes</source>
   <translation>误报</translation>
  </message>
  <message>
   <source>The cost of each row wrongly predicted positive</source>
   <translation>每一行被误判为正类的代价</translation>
  </message>
  <message>
   <source>Wrong no</source>
   <translation>漏报</translation>
  </message>
  <message>
   <source>The cost of each positive row that is missed</source>
   <translation>每漏掉一行正类的代价</translation>
  </message>
  <message>
   <source>The {model} model is for two classes, and “{target}” has {count}. Use softmax or ovr, or name a positive class to fit against the rest.</source>
   <translation>{model} 模型只适用于两个类别，而“{target}”有 {count} 个。请改用 Softmax 或一对其余，或者指定一个正类，与其余类别对比拟合。</translation>
  </message>
  <message>
   <source>{count:,} features at degree {degree}</source>
   <translation>{count:,} 个特征，次数为 {degree}</translation>
  </message>
  <message>
   <source>too many terms in the formula</source>
   <translation>公式中过多的项</translation>
  </message>
  <message>
   <source>the {count:,} levels of “{name}”</source>
   <translation>“{name}”有 {count:,} 个水平</translation>
  </message>
  <message>
   <source>{cause}, times {count} classes</source>
   <translation>{cause}，再乘以 {count} 个类别</translation>
  </message>
  <message>
   <source>This model would have {count:,} coefficients, from {cause}. The limit is {most:,}.</source>
   <translation>此模型将有 {count:,} 个系数（{cause}），而上限为 {most:,}。</translation>
  </message>
  <message>
   <source>Percentile intervals need at least {count} resamples.</source>
   <translation>百分位区间至少需要 {count} 次重抽样。</translation>
  </message>
  <message>
   <source>{lost:,} of {count:,} resamples have no finite estimate, which is too many for percentile intervals.</source>
   <translation>{count:,} 次重抽样中有 {lost:,} 次没有有限的估计，太多了，无法给出百分位区间。</translation>
  </message>
  <message>
   <source>{lost:,} of {count:,} resamples have no finite estimate, and are left out.</source>
   <translation>{count:,} 次重抽样中有 {lost:,} 次没有有限的估计，已略去。</translation>
  </message>
  <message>
   <source>The number of resamples must be from 1 to {most:,}.</source>
   <translation>重抽样次数必须在 1 到 {most:,} 之间。</translation>
  </message>
  <message>
   <source>The fit has no finite optimum, so nor has any resample of it.</source>
   <translation>这个拟合没有有限的最优解，它的重抽样也不会有。</translation>
  </message>
  <message>
   <source>A penalised fit has no intervals to count.</source>
   <translation>带惩罚的拟合没有区间可数。</translation>
  </message>
  <message>
   <source>With so little noise the true coefficients are infinite.</source>
   <translation>噪声这么小时，真实系数为无穷大。</translation>
  </message>
  <message numerus="yes">
   <source>{n:,} folds have no finite optimum, so they predict from where their solver stopped.</source>
   <translation>
    <numerusform>有 {n:,} 折没有有限的最优解，只能用求解器停下时的系数来预测。</numerusform>
   </translation>
  </message>
  <message>
   <source>Some rows are then wrong with certainty, so the log-loss has no bound.</source>
   <translation>这样有些行会被十分肯定地判错，所以对数损失没有上界。</translation>
  </message>
  <message>
   <source>The two were validated on different folds.</source>
   <translation>两者验证时的分折不同。</translation>
  </message>
  <message>
   <source>AUC is compared for two classes.</source>
   <translation>AUC 只在两个类别时比较。</translation>
  </message>
  <message>
   <source>Folds times rows may be at most {most:,}.</source>
   <translation>折数乘以行数最多为 {most:,}。</translation>
  </message>
  <message>
   <source>All the cases of the class {name} ({count:,}) are in one fold, so the model that is tested on it could never have learnt that class. Leave the class out.</source>
   <translation>类别{name}的全部个案（{count:,} 个）都在同一折里，在这一折上检验的模型不可能学到这个类别。请排除该类别。</translation>
  </message>
  <message>
   <source>{count:,} folds need as many cases.</source>
   <translation>分成 {count:,} 折，至少要有同样多的个案。</translation>
  </message>
  <message>
   <source>Every row has a level that the other folds lack.</source>
   <translation>每一行都含有其余各折所没有的水平。</translation>
  </message>
  <message>
   <source>Some folds hold no case of {classes}; the scores pool all the folds.</source>
   <translation>有些折里没有{classes}的个案；各项得分是合并所有折算出的。</translation>
  </message>
  <message numerus="yes">
   <source>{n:,} cases have a level that their training folds lack, and are not scored.</source>
   <translation>
    <numerusform>有 {n:,} 个个案的水平在其训练折中没有出现，未计入得分。</numerusform>
   </translation>
  </message>
  <message>
   <source>Give 1 to {most:,} strengths, each above 0 and at most a million.</source>
   <translation>请给出 1 到 {most:,} 个强度，每个都大于 0 且不超过一百万。</translation>
  </message>
  <message>
   <source>Cannot write {path}: it is a folder, a pipe or a device.</source>
   <translation>无法写入 {path}：它是文件夹、管道或设备。</translation>
  </message>
  <message>
   <source>Cannot write {path}: it is write-protected.</source>
   <translation>无法写入 {path}：该文件有写保护。</translation>
  </message>
  <message>
   <source>Cannot write {path}: {reason}.</source>
   <translation>无法写入 {path}：{reason}。</translation>
  </message>
  <message>
   <source>lrviz model (JSON)</source>
   <translation>lrviz 模型（JSON）</translation>
  </message>
  <message>
   <source>Coefficients (CSV)</source>
   <translation>系数（CSV）</translation>
  </message>
  <message>
   <source>Coefficients (Markdown)</source>
   <translation>系数（Markdown）</translation>
  </message>
  <message>
   <source>Coefficients (LaTeX)</source>
   <translation>系数（LaTeX）</translation>
  </message>
  <message>
   <source>Coefficients (HTML)</source>
   <translation>系数（HTML）</translation>
  </message>
  <message>
   <source>Python function</source>
   <translation>Python 函数</translation>
  </message>
  <message>
   <source>SQL query</source>
   <translation>SQL 查询</translation>
  </message>
  <message>
   <source>Excel calculator</source>
   <translation>Excel 计算器</translation>
  </message>
  <message>
   <source>ONNX model</source>
   <translation>ONNX 模型</translation>
  </message>
  <message>
   <source>ONNX export needs an optional extra: pip install 'lrviz[onnx]'</source>
   <translation>导出 ONNX 需要安装可选组件：pip install 'lrviz[onnx]'</translation>
  </message>
  <message>
   <source>MP4 export needs an optional extra: pip install 'lrviz[mp4]'</source>
   <translation>导出 MP4 需要安装可选组件：pip install 'lrviz[mp4]'</translation>
  </message>
  <message>
   <source>The paper's table is for the exact fit, and not a step of a run.</source>
   <translation>论文表格针对精确拟合，而不是训练中的某一步。</translation>
  </message>
  <message>
   <source>No prediction for {rows} where {name} is too low for its logarithm or root.</source>
   <translation>{rows}的{name}太小，无法取对数或开方，没有预测。</translation>
  </message>
  <message numerus="yes">
   <source>{n:,} rows</source>
   <translation>
    <numerusform>{n:,} 行</numerusform>
   </translation>
  </message>
  <message>
   <source>The predictions are CSV, so {name} should end in .csv.</source>
   <translation>预测结果是 CSV，所以 {name} 应以 .csv 结尾。</translation>
  </message>
  <message>
   <source>The output {output} would overwrite the input {source}.</source>
   <translation>输出 {output} 会覆盖输入 {source}。</translation>
  </message>
  <message>
   <source>estimate</source>
   <translation>估计值</translation>
  </message>
  <message>
   <source>95% from</source>
   <translation>95% 下限</translation>
  </message>
  <message>
   <source>95% to</source>
   <translation>95% 上限</translation>
  </message>
  <message>
   <source>std. error</source>
   <translation>标准误</translation>
  </message>
  <message>
   <source>odds ratio</source>
   <translation>优势比</translation>
  </message>
  <message>
   <source>OR 95% from</source>
   <translation>OR 95% 下限</translation>
  </message>
  <message>
   <source>OR 95% to</source>
   <translation>OR 95% 上限</translation>
  </message>
  <message>
   <source>training rows</source>
   <translation>训练行数</translation>
  </message>
  <message>
   <source>held-out rows</source>
   <translation>留出行</translation>
  </message>
  <message>
   <source>cross-validated</source>
   <translation>交叉验证</translation>
  </message>
  <message>
   <source>{penalty}, with sandwich standard errors</source>
   <translation>{penalty}，采用三明治标准误</translation>
  </message>
  <message>
   <source>Firth's correction, with profile p-values and intervals</source>
   <translation>Firth 校正，p 值和区间基于轮廓似然</translation>
  </message>
  <message>
   <source>{penalty} on standardised terms, so no standard errors</source>
   <translation>对标准化的项施加 {penalty}，因此没有标准误</translation>
  </message>
  <message>
   <source>{penalty} on unscaled terms, so no standard errors</source>
   <translation>对未标准化的项施加 {penalty}，因此没有标准误</translation>
  </message>
  <message>
   <source>log-likelihood {value}</source>
   <translation>对数似然 {value}</translation>
  </message>
  <message>
   <source>McFadden's R² {value:.4f}</source>
   <translation>McFadden R² {value:.4f}</translation>
  </message>
  <message>
   <source>likelihood-ratio test: χ² {statistic} on {df} df, p {p}</source>
   <translation>似然比检验：χ² {statistic}，自由度 {df}，p {p}</translation>
  </message>
  <message>
   <source>Wald test: χ² {statistic} on {df} df, p {p}</source>
   <translation>Wald 检验：χ² {statistic}，自由度 {df}，p {p}</translation>
  </message>
  <message>
   <source>{rows}: AUC {auc},  Brier score {brier},  log-loss {loss},  accuracy {accuracy}</source>
   <translation>{rows}：AUC {auc}，布里尔分数 {brier}，对数损失 {loss}，准确率 {accuracy}</translation>
  </message>
  <message>
   <source>No prediction for {rows} of empty cells or footnotes.</source>
   <translation>{rows}是空单元格或脚注，没有预测。</translation>
  </message>
  <message>
   <source>No prediction for {rows} where {name} is missing.</source>
   <translation>{rows}缺少{name}，没有预测。</translation>
  </message>
  <message>
   <source>No prediction for {rows} where {name} is {levels}, which the model has not seen.</source>
   <translation>{rows}的{name}为{levels}，模型没有见过，没有预测。</translation>
  </message>
  <message>
   <source>number</source>
   <translation>数值</translation>
  </message>
  <message>
   <source>text</source>
   <translation>文本</translation>
  </message>
  <message>
   <source>date</source>
   <translation>日期</translation>
  </message>
  <message>
   <source>free text</source>
   <translation>自由文本</translation>
  </message>
  <message>
   <source>identifier</source>
   <translation>标识符</translation>
  </message>
  <message>
   <source>empty</source>
   <translation>空</translation>
  </message>
  <message>
   <source>No column can be the target, which needs 2 to {most} classes that repeat.</source>
   <translation>没有哪一列可以作为目标列：目标列需要有 2 到 {most} 个重复出现的类别。</translation>
  </message>
  <message>
   <source>There is only one value in {names}.</source>
   <translation>{names}中只有一个值。</translation>
  </message>
  <message>
   <source>Fit plain rows</source>
   <translation>按普通行拟合</translation>
  </message>
  <message>
   <source>This looks like a frequency table, in which {name} says how many cases each row stands for. As plain rows it would be fitted wrongly.</source>
   <translation>这像是一张频数表，{name}表示每行代表多少个案。按普通行拟合会得出错误结果。</translation>
  </message>
  <message>
   <source>Count by {name}</source>
   <translation>按{name}计数</translation>
  </message>
  <message>
   <source>Out of {name}</source>
   <translation>总次数为{name}</translation>
  </message>
  <message>
   <source>Against {name}</source>
   <translation>失败次数为{name}</translation>
  </message>
  <message>
   <source>{target} looks like successes out of a number of trials, or a continuous measurement, and not like classes. Name the column of trials, or that of failures.</source>
   <translation>{target}像是若干次试验中的成功次数，或是连续测量值，而不像类别。请指定试验次数列或失败次数列。</translation>
  </message>
  <message>
   <source>In {name}, {labels} differ only in letter case. Are they one label?</source>
   <translation>{name}中的{labels}只有大小写不同。它们是同一个标签吗？</translation>
  </message>
  <message>
   <source>Keep them apart</source>
   <translation>保持区分</translation>
  </message>
  <message>
   <source>Merge them</source>
   <translation>合并</translation>
  </message>
  <message>
   <source>This looks like a table of counts, and is read as one.</source>
   <translation>这像是一张计数表，已按计数表读取。</translation>
  </message>
  <message>
   <source>Pasted cells</source>
   <translation>粘贴的单元格</translation>
  </message>
  <message>
   <source>{name} is filled only where {target} is {label}, so it gives the answer away, and would leave rows of one class.</source>
   <translation>{name}只在{target}为{label}时有值，因此会泄露答案，且只会留下一个类别的行。</translation>
  </message>
  <message>
   <source>Leaving out {name} would keep {rows:,} more.</source>
   <translation>不用{name}可多保留 {rows:,} 行。</translation>
  </message>
  <message>
   <source>Leave out {name}</source>
   <translation>不用{name}</translation>
  </message>
  <message>
   <source>Took {name} as the target.</source>
   <translation>已将{name}作为目标列。</translation>
  </message>
  <message>
   <source>Successes out of trials have no classes to choose among.</source>
   <translation>成功次数与试验次数的数据没有可供选择的类别。</translation>
  </message>
  <message>
   <source>{name} is the target, so it cannot weigh the rows too.</source>
   <translation>{name}是目标，不能同时用作行的权重。</translation>
  </message>
  <message>
   <source>{name} is the target, so it cannot be a feature too.</source>
   <translation>{name}是目标列，不能同时作为特征。</translation>
  </message>
  <message>
   <source>Left out {names} ({kind}).</source>
   <translation>未使用{names}（{kind}）。</translation>
  </message>
  <message>
   <source>Left out {names} (made from the counts).</source>
   <translation>未采用{names}（由计数得出）。</translation>
  </message>
  <message>
   <source>The table has only the column {name}. Is the delimiter right?</source>
   <translation>表格只有{name}这一列。分隔符是否正确？</translation>
  </message>
  <message>
   <source>The column {name} is empty.</source>
   <translation>{name}列是空的。</translation>
  </message>
  <message>
   <source>The column {name} holds dates or times, which are neither numbers nor categories. Make a number of it first, such as the days since a start.</source>
   <translation>{name}列是日期或时间，既不是数值也不是分类。请先把它转换为数值，例如距某个起始日的天数。</translation>
  </message>
  <message>
   <source>In {name}, merged {others} into {kept}.</source>
   <translation>在{name}中，已将{others}并入{kept}。</translation>
  </message>
  <message>
   <source>In {name}, {labels} look alike, but were kept apart.</source>
   <translation>在{name}中，{labels}看起来相似，但未合并。</translation>
  </message>
  <message>
   <source>{target} has {count} different values in {rows} rows. Is it a continuous measurement? The target must be a column of classes.</source>
   <translation>{target}在 {rows} 行中有 {count} 个不同的值。它是连续的测量值吗？目标列必须是分类列。</translation>
  </message>
  <message>
   <source>is missing</source>
   <translation>缺失</translation>
  </message>
  <message>
   <source>is negative</source>
   <translation>为负数</translation>
  </message>
  <message>
   <source>{name} adds up to more than the limit of {most:.0e}.</source>
   <translation>{name}的总和超过 {most:.0e} 的上限。</translation>
  </message>
  <message>
   <source>In row {row}, {name} {fault}.</source>
   <translation>第 {row} 行的{name}{fault}。</translation>
  </message>
  <message>
   <source>is not a whole number</source>
   <translation>不是整数</translation>
  </message>
  <message>
   <source>Took {name} as sampling weights, since it is not all whole numbers.</source>
   <translation>{name}不全是整数，已作为抽样权重。</translation>
  </message>
  <message>
   <source>Took {name} as counts of cases, since it is all whole numbers. A survey's weights must be given as sampling weights, or the errors are far too small.</source>
   <translation>{name}全是整数，因此视为例数。调查权重必须指定为抽样权重，否则标准误会过小。</translation>
  </message>
  <message>
   <source>is more than {name}</source>
   <translation>大于{name}</translation>
  </message>
  <message>
   <source>is no whole share of {name}</source>
   <translation>乘以{name}后不是整数</translation>
  </message>
  <message>
   <source>{name} is 0 in every row.</source>
   <translation>{name}在每一行都是 0。</translation>
  </message>
  <message>
   <source>{name} is too large</source>
   <translation>{name} 太大</translation>
  </message>
  <message>
   <source>{name} is in format {version}: it needs a newer lrviz.</source>
   <translation>{name} 使用格式 {version}，需要更新版本的 lrviz。</translation>
  </message>
  <message>
   <source>Cannot read {name}: {cause}.</source>
   <translation>无法读取 {name}：{cause}。</translation>
  </message>
  <message>
   <source>it is cut short, or of another kind</source>
   <translation>文件不完整，或是其他类型</translation>
  </message>
  <message>
   <source>{name} is not a whole lrviz {kind}: {cause}.</source>
   <translation>{name} 不是完整的 lrviz {kind}：{cause}。</translation>
  </message>
  <message>
   <source>experiment</source>
   <translation>实验文件</translation>
  </message>
  <message>
   <source>its parts do not fit one another</source>
   <translation>各部分彼此不符</translation>
  </message>
  <message>
   <source>Took the encoding to be {encoding}. If names look garbled, say which it is.</source>
   <translation>已按 {encoding} 编码读取。如果名称显示为乱码，请指定编码。</translation>
  </message>
  <message numerus="yes">
   <source>Skipped {n:,} comment lines among the data.</source>
   <translation>
    <numerusform>已跳过数据中的 {n:,} 行注释。</numerusform>
   </translation>
  </message>
  <message>
   <source>This is JSON, XML or HTML. Save the table as CSV or as a workbook.</source>
   <translation>这是 JSON、XML 或 HTML。请把表格另存为 CSV 或工作簿。</translation>
  </message>
  <message>
   <source>The table is empty.</source>
   <translation>表格是空的。</translation>
  </message>
  <message>
   <source>The table is empty, or a quote in its first row is never closed.</source>
   <translation>表格是空的，或者第一行中有引号没有闭合。</translation>
  </message>
  <message>
   <source>Column {column}, row {row}: {cell} is not a number. Correct the cell, treat it as missing, or use the column as categories.</source>
   <translation>{column}列第 {row} 行：{cell}不是数值。请更正该单元格、将其视为缺失值，或把该列当作分类列。</translation>
  </message>
  <message>
   <source>Treat it as missing</source>
   <translation>视为缺失值</translation>
  </message>
  <message>
   <source>Column {column}, row {row}: {cell} is ambiguous, as its comma may mark decimals or thousands. Say which decimal mark the table uses.</source>
   <translation>{column}列第 {row} 行：{cell}有歧义，其中的逗号可能是小数点，也可能是千位分隔符。请指明表格使用哪种小数点。</translation>
  </message>
  <message>
   <source>Column {column}, row {row}: {cell} is ambiguous, as its point may mark decimals or thousands. Say which decimal mark the table uses.</source>
   <translation>{column}列第 {row} 行：{cell}有歧义，其中的句点可能是小数点，也可能是千位分隔符。请指明表格使用哪种小数点。</translation>
  </message>
  <message>
   <source>It means {number}</source>
   <translation>它表示 {number}</translation>
  </message>
  <message>
   <source>{column} has cells such as {cells}, which may be labels or numbers. Say which.</source>
   <translation>{column}中有{cells}这样的单元格，可能是标签，也可能是数字。请指明。</translation>
  </message>
  <message>
   <source>They are labels</source>
   <translation>是标签</translation>
  </message>
  <message>
   <source>They are numbers</source>
   <translation>是数字</translation>
  </message>
  <message>
   <source>In {column}, “NA” may be a label like {others}, or may mean missing. Say which.</source>
   <translation>{column}中的“NA”可能是像{others}那样的标签，也可能表示缺失。请指明。</translation>
  </message>
  <message>
   <source>It is a label</source>
   <translation>是标签</translation>
  </message>
  <message>
   <source>compressed with bzip2</source>
   <translation>bzip2 压缩文件</translation>
  </message>
  <message>
   <source>compressed with xz</source>
   <translation>xz 压缩文件</translation>
  </message>
  <message>
   <source>compressed with Zstandard</source>
   <translation>Zstandard 压缩文件</translation>
  </message>
  <message>
   <source>a 7-Zip archive</source>
   <translation>7-Zip 压缩包</translation>
  </message>
  <message>
   <source>a RAR archive</source>
   <translation>RAR 压缩包</translation>
  </message>
  <message>
   <source>a tar archive</source>
   <translation>tar 归档</translation>
  </message>
  <message>
   <source>a PDF</source>
   <translation>一个 PDF 文件</translation>
  </message>
  <message>
   <source>a picture</source>
   <translation>一张图片</translation>
  </message>
  <message>
   <source>in R's own format</source>
   <translation>R 自有格式的文件</translation>
  </message>
  <message>
   <source>in Feather format</source>
   <translation>Feather 格式的文件</translation>
  </message>
  <message>
   <source>in HDF5 format</source>
   <translation>HDF5 格式的文件</translation>
  </message>
  <message>
   <source>a NumPy array</source>
   <translation>NumPy 数组</translation>
  </message>
  <message>
   <source>in MATLAB's format</source>
   <translation>MATLAB 格式的文件</translation>
  </message>
  <message>
   <source>a Python pickle</source>
   <translation>Python pickle 文件</translation>
  </message>
  <message>
   <source>an SQLite database</source>
   <translation>SQLite 数据库</translation>
  </message>
  <message>
   <source>an Access database</source>
   <translation>Access 数据库</translation>
  </message>
  <message>
   <source>in SPSS's portable format</source>
   <translation>SPSS 便携格式的文件</translation>
  </message>
  <message>
   <source>“{path}” is {kind}. lrviz reads delimited text such as CSV, workbooks, SPSS, Stata, SAS, ARFF and Parquet files, and one of those inside gzip or zip.</source>
   <translation>“{path}”是{kind}。lrviz 可读取 CSV 等分隔文本、工作簿、SPSS、Stata、SAS、ARFF 和 Parquet 文件，以及装在 gzip 或 zip 中的一个此类文件。</translation>
  </message>
  <message numerus="yes">
   <source>Skipped {n:,} lines above the data: {lines}.</source>
   <translation>
    <numerusform>已跳过数据上方的 {n:,} 行：{lines}。</numerusform>
   </translation>
  </message>
  <message>
   <source>No header was found, so the columns are named x1, x2 and so on.</source>
   <translation>未找到表头，因此各列依次命名为 x1、x2 等。</translation>
  </message>
  <message>
   <source>The first column has no name in the header, and was taken as row names.</source>
   <translation>第一列在表头中没有名称，已当作行名。</translation>
  </message>
  <message>
   <source>{what} takes {size:,.2f} GB, and the limit is {most:g} GB.</source>
   <translation>{what}有 {size:,.2f} GB，而上限为 {most:g} GB。</translation>
  </message>
  <message>
   <source>The table spans {count:,} rows, and the limit is {most:,}.</source>
   <translation>表格有 {count:,} 行，而上限为 {most:,}。</translation>
  </message>
  <message>
   <source>The table spans {count:,} columns, and the limit is {most:,}.</source>
   <translation>表格有 {count:,} 列，而上限为 {most:,}。</translation>
  </message>
  <message>
   <source>The table spans {count:,} cells, and the limit is {most:,}.</source>
   <translation>表格有 {count:,} 个单元格，而上限为 {most:,}。</translation>
  </message>
  <message>
   <source>a Word document</source>
   <translation>Word 文档</translation>
  </message>
  <message>
   <source>a PowerPoint presentation</source>
   <translation>PowerPoint 演示文稿</translation>
  </message>
  <message>
   <source>in Apple Numbers' format</source>
   <translation>Apple Numbers 格式的文件</translation>
  </message>
  <message>
   <source>an archive inside an archive</source>
   <translation>压缩包中的压缩包</translation>
  </message>
  <message>
   <source>Unpacked, “{path}”</source>
   <translation>解压后的“{path}”</translation>
  </message>
  <message>
   <source>“{path}” holds {count:,} files, and not one table. {names}</source>
   <translation>“{path}”中有 {count:,} 个文件，而不是一张表。{names}</translation>
  </message>
  <message>
   <source>“{path}” cannot be unpacked: it is damaged, or has a password ({reason}).</source>
   <translation>无法解压“{path}”：文件已损坏或设有密码（{reason}）。</translation>
  </message>
  <message>
   <source>The file “{path}” does not exist.</source>
   <translation>文件“{path}”不存在。</translation>
  </message>
  <message>
   <source>The file “{path}” cannot be opened: {reason}.</source>
   <translation>无法打开文件“{path}”：{reason}。</translation>
  </message>
  <message>
   <source>“{path}” is a folder, not a file.</source>
   <translation>“{path}”是文件夹，不是文件。</translation>
  </message>
  <message>
   <source>“{path}” is a pipe or a device, not a file.</source>
   <translation>“{path}”是管道或设备，不是文件。</translation>
  </message>
  <message>
   <source>The file “{path}” is empty.</source>
   <translation>文件“{path}”是空的。</translation>
  </message>
  <message>
   <source>The file “{path}”</source>
   <translation>文件“{path}”</translation>
  </message>
  <message>
   <source>The rows to skip must be whole numbers from 1.</source>
   <translation>要跳过的行必须是从 1 开始的整数。</translation>
  </message>
  <message>
   <source>“{delimiter}” cannot be the delimiter. Give one ASCII character other than a quote, or one of the words tab and space.</source>
   <translation>“{delimiter}”不能作为分隔符。请给出引号以外的一个 ASCII 字符，或者 tab、space 这两个词之一。</translation>
  </message>
  <message>
   <source>The decimal mark must be “.” or “,”, not “{mark}”.</source>
   <translation>小数点必须是“.”或“,”，不能是“{mark}”。</translation>
  </message>
  <message>
   <source>“{encoding}” is not a known encoding. Common ones are utf-8, utf-16, cp1252, gbk and big5.</source>
   <translation>“{encoding}”不是已知的编码。常见的有 utf-8、utf-16、cp1252、gbk 和 big5。</translation>
  </message>
  <message>
   <source>Row {row} has fewer than {width} cells, and with spaces between cells there is no telling which is missing. Write NA in a gap, and put quotes around a name that holds a space.</source>
   <translation>第 {row} 行的单元格少于 {width} 个，而单元格之间以空格分隔，无法判断缺的是哪一个。请在空缺处写上 NA，并给含空格的名称加上引号。</translation>
  </message>
  <message>
   <source>A quote that opens in row {row} is never closed. Is the file cut short?</source>
   <translation>从第 {row} 行开始的引号没有闭合。文件是否被截断了？</translation>
  </message>
  <message>
   <source>The text cannot be split into cells. {reason}</source>
   <translation>无法把文本拆分为单元格。{reason}</translation>
  </message>
  <message>
   <source>Row {row} has more cells than the table has columns ({width}). Is the delimiter right? A cell that holds the delimiter needs quotes around it.</source>
   <translation>第 {row} 行的单元格数多于表格的列数（{width}）。分隔符是否正确？含有分隔符的单元格需要加上引号。</translation>
  </message>
  <message>
   <source>“{path}” is not a workbook, so it has no sheet “{sheet}”.</source>
   <translation>“{path}”不是工作簿，因此没有工作表“{sheet}”。</translation>
  </message>
  <message>
   <source>The text</source>
   <translation>这段文本</translation>
  </message>
  <message>
   <source>The file has changed since it was read. Open it again.</source>
   <translation>文件在读取之后已被更改。请重新打开。</translation>
  </message>
  <message>
   <source>Column {column}, row {row}: the formula has never been calculated, so it has no value. Open the workbook in a spreadsheet, recalculate it and save it.</source>
   <translation>{column}列第 {row} 行：该公式从未计算过，因此没有值。请在电子表格中打开工作簿，重新计算后保存。</translation>
  </message>
  <message>
   <source>Column {column}, row {row}: {cell} is infinite. Correct the cell, or treat it as missing.</source>
   <translation>{column}列第 {row} 行：{cell}是无穷大。请更正该单元格，或将其视为缺失值。</translation>
  </message>
  <message>
   <source>The file is neither a workbook nor text in UTF-8, UTF-16, cp1252, GBK or Big5. If it is not binary, say which encoding it has.</source>
   <translation>该文件既不是工作簿，也不是 UTF-8、UTF-16、cp1252、GBK 或 Big5 编码的文本。如果它不是二进制文件，请指定其编码。</translation>
  </message>
  <message>
   <source>Part of the file is not text in the encoding {encoding}. It is damaged or binary, or it has another encoding: say which.</source>
   <translation>文件的一部分不是 {encoding} 编码的文本。它可能已损坏或是二进制文件；如果用的是其他编码，请指定。</translation>
  </message>
  <message>
   <source>A line is longer than the limit of {longest:,} characters. A table has one row a line, and at most {most:,} columns.</source>
   <translation>有一行文本超过了 {longest:,} 个字符的上限。表格的每一行应各占一行文本，且最多有 {most:,} 列。</translation>
  </message>
  <message>
   <source>The table is empty: there are no rows of data below its header.</source>
   <translation>表格是空的：表头下面没有数据行。</translation>
  </message>
  <message numerus="yes">
   <source>Skipped {n:,} lines below the data: {lines}.</source>
   <translation>
    <numerusform>已跳过数据下方的 {n:,} 行：{lines}。</numerusform>
   </translation>
  </message>
  <message>
   <source>Column {position} is also named {name}, so is now {renamed}.</source>
   <translation>第 {position} 列也叫{name}，已改名为{renamed}。</translation>
  </message>
  <message>
   <source>The percentages in {name} were read as fractions: 50% is 0.5.</source>
   <translation>{name}中的百分数已按小数读取：50% 即 0.5。</translation>
  </message>
  <message numerus="yes">
   <source>In {name}, merged {n:,} spellings with another that differs only in spaces or unseen characters.</source>
   <translation>
    <numerusform>在{name}中，有 {n:,} 种写法与另一种仅差空格或不可见字符，已合并。</numerusform>
   </translation>
  </message>
  <message>
   <source>In {name}, the cell in row {row} spans several lines. If it should not, look there for a stray quote.</source>
   <translation>在{name}中，第 {row} 行的单元格跨了多行。如果不应如此，请检查该处是否有多余的引号。</translation>
  </message>
  <message>
   <source>The file cannot be read as {format}: {reason}</source>
   <translation>无法按 {format} 格式读取该文件：{reason}</translation>
  </message>
  <message>
   <source>Parquet needs an optional extra: pip install 'lrviz[parquet]'</source>
   <translation>读取 Parquet 需要可选组件：pip install 'lrviz[parquet]'</translation>
  </message>
  <message>
   <source>Unpacked, the table</source>
   <translation>解压后的表格</translation>
  </message>
  <message>
   <source>The sheet {name} is empty.</source>
   <translation>工作表{name}是空的。</translation>
  </message>
  <message>
   <source>Read the sheet {name}, one of {count}.</source>
   <translation>已读取工作表{name}（共 {count} 个工作表）。</translation>
  </message>
  <message>
   <source>A merged cell's value was given to each of its rows.</source>
   <translation>合并单元格的值已赋给它所跨的每一行。</translation>
  </message>
  <message>
   <source>The workbook has a password. Save a copy without one.</source>
   <translation>工作簿设有密码。请另存一份不带密码的副本。</translation>
  </message>
  <message>
   <source>The file cannot be read as a workbook. It is damaged, or spans more than the limit of {most:,} cells.</source>
   <translation>无法将该文件作为工作簿读取。文件已损坏，或其范围超过 {most:,} 个单元格的上限。</translation>
  </message>
  <message>
   <source>Unpacked, the workbook</source>
   <translation>解压后的工作簿</translation>
  </message>
  <message>
   <source>Rows that the sheet hides were read too: {count:,}.</source>
   <translation>工作表中隐藏的行也已读取：{count:,} 行。</translation>
  </message>
  <message>
   <source>Columns that the sheet hides were read too: {count:,}.</source>
   <translation>工作表中隐藏的列也已读取：{count:,} 列。</translation>
  </message>
  <message>
   <source>The workbook is empty.</source>
   <translation>工作簿是空的。</translation>
  </message>
  <message>
   <source>{name}: χ² {statistic:,.1f} on {df:,} df, p {p}</source>
   <translation>{name}：χ² {statistic:,.1f}，自由度 {df:,}，p {p}</translation>
  </message>
  <message>
   <source>{owner}: {text}</source>
   <translation>{owner}：{text}</translation>
  </message>
  <message>
   <source>Deviance</source>
   <translation>偏差</translation>
  </message>
  <message>
   <source>dispersion {dispersion:,.2f}</source>
   <translation>离散度 {dispersion:,.2f}</translation>
  </message>
  <message>
   <source>Most variance inflation:</source>
   <translation>方差膨胀最大的项：</translation>
  </message>
  <message>
   <source>A learning rate of {rate:g} is too large: steps overshoot, so the loss grows without limit.</source>
   <translation>学习率 {rate:g} 太大：每一步都越过了最优解，损失因此无限增大。</translation>
  </message>
  <message>
   <source>A learning rate of {rate:g} is too large: steps overshoot, so the loss jumps up and down.</source>
   <translation>学习率 {rate:g} 太大：每一步都越过了最优解，损失因此上下震荡。</translation>
  </message>
  <message>
   <source>After {steps:,} steps the loss is still {gap:.3g} above the best possible.</source>
   <translation>{steps:,} 步之后，损失仍比最优值高 {gap:.3g}。</translation>
  </message>
  <message>
   <source>Points were edited by hand.</source>
   <translation>数据点经过手动编辑。</translation>
  </message>
  <message>
   <source>“{target}” has {count} classes, and the window draws at most {most}. Choose among them.</source>
   <translation>“{target}”有 {count} 个类别，而窗口最多绘制 {most} 个。请从中挑选。</translation>
  </message>
  <message>
   <source>Up to {most} runs can be pinned. Unpin one first.</source>
   <translation>最多可以固定 {most} 次训练。请先取消固定其中一次。</translation>
  </message>
  <message>
   <source>Reference levels are for a table.</source>
   <translation>参照水平只适用于表格。</translation>
  </message>
  <message>
   <source>A positive class is for the two-class models; {model} treats all alike.</source>
   <translation>正类只用于二分类模型；{model} 对所有类别一视同仁。</translation>
  </message>
  <message>
   <source>Without row {number} a class would have no rows.</source>
   <translation>去掉第 {number} 行后，有一个类别就没有行了。</translation>
  </message>
  <message>
   <source>Width</source>
   <translation>宽度</translation>
  </message>
  <message>
   <source>In pixels, at scale 1</source>
   <translation>缩放为 1 时的像素数</translation>
  </message>
  <message>
   <source>Height</source>
   <translation>高度</translation>
  </message>
  <message>
   <source>Scale</source>
   <translation>缩放</translation>
  </message>
  <message>
   <source>Enlarges everything alike; 2 suits print</source>
   <translation>等比例放大所有内容；2 适合打印</translation>
  </message>
  <message>
   <source>Frames</source>
   <translation>帧数</translation>
  </message>
  <message>
   <source>The length of an animation, at 20 a second</source>
   <translation>动画的长度，每秒 20 帧</translation>
  </message>
  <message>
   <source>An animation may have {most:,} pixels over all its frames.</source>
   <translation>动画各帧的像素总数不能超过 {most:,}。</translation>
  </message>
  <message>
   <source>A feature cannot be held at {value}.</source>
   <translation>特征不能固定为 {value}。</translation>
  </message>
  <message>
   <source>converged</source>
   <translation>已收敛</translation>
  </message>
  <message>
   <source>step limit</source>
   <translation>已达步数上限</translation>
  </message>
  <message>
   <source>history full</source>
   <translation>历史记录已满</translation>
  </message>
  <message>
   <source>diverged</source>
   <translation>已发散</translation>
  </message>
  <message>
   <source>stopped</source>
   <translation>已停止</translation>
  </message>
  <message>
   <source>rows of a class</source>
   <translation>某一类别的行数</translation>
  </message>
  <message>
   <source>coefficients in the model</source>
   <translation>模型的系数个数</translation>
  </message>
  <message>
   <source>learning rate</source>
   <translation>学习率</translation>
  </message>
  <message>
   <source>a learning rate that cannot overshoot</source>
   <translation>不会越过谷底的学习率</translation>
  </message>
  <message>
   <source>steps in the whole run</source>
   <translation>整次训练的步数</translation>
  </message>
  <message>
   <source>loss at the cursor</source>
   <translation>当前步的损失</translation>
  </message>
  <message>
   <source>loss on the held-out rows</source>
   <translation>留出行上的损失</translation>
  </message>
  <message>
   <source>loss at the end of the run</source>
   <translation>训练结束时的损失</translation>
  </message>
  <message>
   <source>loss of the exact fit</source>
   <translation>精确拟合的损失</translation>
  </message>
  <message>
   <source>log-likelihood at the cursor</source>
   <translation>当前步的对数似然</translation>
  </message>
  <message>
   <source>log-likelihood of the exact fit</source>
   <translation>精确拟合的对数似然</translation>
  </message>
  <message>
   <source>a coefficient at the cursor</source>
   <translation>当前步的某个系数</translation>
  </message>
  <message>
   <source>an odds ratio at the cursor</source>
   <translation>当前步的某个优势比</translation>
  </message>
  <message>
   <source>low end of the exact fit's 95% interval</source>
   <translation>精确拟合 95% 置信区间的下限</translation>
  </message>
  <message>
   <source>high end of the exact fit's 95% interval</source>
   <translation>精确拟合 95% 置信区间的上限</translation>
  </message>
  <message>
   <source>a coefficient that made the data</source>
   <translation>生成数据所用的某个系数</translation>
  </message>
  <message>
   <source>where the curve meets the threshold</source>
   <translation>曲线与阈值的交点</translation>
  </message>
  <message>
   <source>rows with a score outside 0 to 1</source>
   <translation>得分在 0 到 1 之外的行数</translation>
  </message>
  <message>
   <source>threshold</source>
   <translation>阈值</translation>
  </message>
  <message>
   <source>accuracy</source>
   <translation>准确率</translation>
  </message>
  <message>
   <source>accuracy on the held-out rows</source>
   <translation>留出行上的准确率</translation>
  </message>
  <message>
   <source>misclassified rows</source>
   <translation>分类错误的行数</translation>
  </message>
  <message>
   <source>undecided rows</source>
   <translation>未判定的行数</translation>
  </message>
  <message>
   <source>precision</source>
   <translation>精确率</translation>
  </message>
  <message>
   <source>recall</source>
   <translation>召回率</translation>
  </message>
  <message>
   <source>rows wrongly called positive</source>
   <translation>误报的行数</translation>
  </message>
  <message>
   <source>rows wrongly called negative</source>
   <translation>漏报的行数</translation>
  </message>
  <message>
   <source>total cost</source>
   <translation>总代价</translation>
  </message>
  <message>
   <source>lowest cost of any threshold</source>
   <translation>所有阈值中的最低代价</translation>
  </message>
  <message>
   <source>threshold with the lowest cost</source>
   <translation>代价最低的阈值</translation>
  </message>
  <message>
   <source>area under the ROC curve</source>
   <translation>ROC 曲线下面积</translation>
  </message>
  <message>
   <source>rows on which the two models disagree</source>
   <translation>两个模型判断不一致的行数</translation>
  </message>
  <message>
   <source>A scene's title may have {title} characters, and its texts {text:,} together.</source>
   <translation>场景标题最多 {title} 个字符，说明文字合计最多 {text:,} 个字符。</translation>
  </message>
  <message>
   <source>A lesson may have {most} scenes.</source>
   <translation>一课最多可有 {most} 个场景。</translation>
  </message>
  <message>
   <source>lesson</source>
   <translation>课程文件</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>文件(&amp;F)</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation>编辑(&amp;E)</translation>
  </message>
  <message>
   <source>&amp;Run</source>
   <translation>训练(&amp;R)</translation>
  </message>
  <message>
   <source>&amp;Quit</source>
   <translation>退出(&amp;Q)</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>视图(&amp;V)</translation>
  </message>
  <message>
   <source>&amp;Course</source>
   <translation>课程(&amp;C)</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>帮助(&amp;H)</translation>
  </message>
  <message>
   <source>&amp;Keyboard shortcuts</source>
   <translation>键盘快捷键(&amp;K)</translation>
  </message>
  <message>
   <source>No files yet</source>
   <translation>还没有文件</translation>
  </message>
  <message>
   <source>&amp;Open…</source>
   <translation>打开(&amp;O)…</translation>
  </message>
  <message>
   <source>Open &amp;recent</source>
   <translation>最近打开(&amp;R)</translation>
  </message>
  <message>
   <source>S&amp;amples</source>
   <translation>示例数据(&amp;A)</translation>
  </message>
  <message>
   <source>&amp;Paste cells</source>
   <translation>粘贴单元格(&amp;P)</translation>
  </message>
  <message>
   <source>Choose &amp;columns…</source>
   <translation>选择列(&amp;C)…</translation>
  </message>
  <message>
   <source>&amp;Save</source>
   <translation>保存(&amp;S)</translation>
  </message>
  <message>
   <source>Save as…</source>
   <translation>另存为…</translation>
  </message>
  <message>
   <source>&amp;Export…</source>
   <translation>导出(&amp;E)…</translation>
  </message>
  <message>
   <source>Score a &amp;file…</source>
   <translation>为文件打分(&amp;F)…</translation>
  </message>
  <message>
   <source>&amp;Undo</source>
   <translation>撤销(&amp;U)</translation>
  </message>
  <message>
   <source>&amp;Redo</source>
   <translation>重做(&amp;R)</translation>
  </message>
  <message>
   <source>{tool} points</source>
   <translation>数据点：{tool}</translation>
  </message>
  <message>
   <source>Erase &amp;all points</source>
   <translation>擦除所有点(&amp;A)</translation>
  </message>
  <message>
   <source>&amp;Size points</source>
   <translation>点的大小(&amp;S)</translation>
  </message>
  <message>
   <source>Pin this run</source>
   <translation>固定本次训练</translation>
  </message>
  <message>
   <source>Show &amp;all the points</source>
   <translation>显示所有点(&amp;A)</translation>
  </message>
  <message>
   <source>As the system</source>
   <translation>跟随系统</translation>
  </message>
  <message>
   <source>Larger text</source>
   <translation>放大文字</translation>
  </message>
  <message>
   <source>Smaller text</source>
   <translation>缩小文字</translation>
  </message>
  <message>
   <source>Usual text size</source>
   <translation>默认文字大小</translation>
  </message>
  <message>
   <source>&amp;Theme</source>
   <translation>主题(&amp;T)</translation>
  </message>
  <message>
   <source>&amp;Language</source>
   <translation>语言 / Language(&amp;L)</translation>
  </message>
  <message>
   <source>&amp;Edit this lesson…</source>
   <translation>编辑本课(&amp;E)…</translation>
  </message>
  <message>
   <source>&amp;Handout…</source>
   <translation>导出讲义(&amp;H)…</translation>
  </message>
  <message>
   <source>&amp;Leave the lesson</source>
   <translation>退出本课(&amp;L)</translation>
  </message>
  <message>
   <source>&amp;Open a lesson…</source>
   <translation>打开课程文件(&amp;O)…</translation>
  </message>
  <message>
   <source>&amp;Write a lesson…</source>
   <translation>编写一课(&amp;W)…</translation>
  </message>
  <message>
   <source>&amp;Add the current state as a scene</source>
   <translation>将当前状态添加为场景(&amp;A)</translation>
  </message>
  <message>
   <source>&amp;Present</source>
   <translation>演示(&amp;P)</translation>
  </message>
  <message>
   <source>In a lesson</source>
   <translation>课程中</translation>
  </message>
  <message>
   <source>The view “{name}” does not suit this model.</source>
   <translation>“{name}”视图不适用于这个模型。</translation>
  </message>
  <message>
   <source>New to logistic regression? The Course menu has short lessons to click through.</source>
   <translation>初学逻辑回归？“课程”菜单里有可以边点边学的短课。</translation>
  </message>
  <message>
   <source>Start the course</source>
   <translation>开始课程</translation>
  </message>
  <message>
   <source>There is no model to export yet.</source>
   <translation>还没有可导出的模型。</translation>
  </message>
  <message>
   <source>Something went wrong inside lrviz: {fault}</source>
   <translation>lrviz 内部出错：{fault}</translation>
  </message>
  <message>
   <source>Samples</source>
   <translation>示例数据</translation>
  </message>
  <message>
   <source>Real data sets that come with lrviz</source>
   <translation>lrviz 自带的真实数据集</translation>
  </message>
  <message>
   <source>Keep this one, to compare the next with</source>
   <translation>保留当前这个，用来和下一个比较</translation>
  </message>
  <message>
   <source>Open…</source>
   <translation>打开…</translation>
  </message>
  <message>
   <source>Open a table of your own; or drop it here, or paste cells</source>
   <translation>打开你自己的表格；也可以拖放到这里，或粘贴单元格</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>导出…</translation>
  </message>
  <message>
   <source>The model, the data, a picture or an animation</source>
   <translation>模型、数据、图片或动画</translation>
  </message>
  <message>
   <source>Pin run</source>
   <translation>固定训练</translation>
  </message>
  <message>
   <source>Pin model</source>
   <translation>固定模型</translation>
  </message>
  <message>
   <source>2  Model</source>
   <translation>2  模型</translation>
  </message>
  <message>
   <source>3  Training</source>
   <translation>3  训练</translation>
  </message>
  <message>
   <source>Choose the terms one by one</source>
   <translation>逐个选择各项</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>Cannot make {folder}: {reason}.</source>
   <translation>无法创建 {folder}：{reason}。</translation>
  </message>
  <message>
   <source>Points that you had edited were replaced by other data</source>
   <translation>您编辑过的点被其他数据替换了</translation>
  </message>
  <message>
   <source>{name} has changed on disk since it was opened or saved here. Replacing it loses those changes.</source>
   <translation>自上次在此打开或保存后，磁盘上的 {name} 已被更改。替换它会丢失那些更改。</translation>
  </message>
  <message>
   <source>Replace it</source>
   <translation>替换</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <source>Opening {name}</source>
   <translation>正在打开 {name}</translation>
  </message>
  <message>
   <source>{loss}, last autosaved {when}.</source>
   <translation>{loss}，最近一次自动保存于 {when}。</translation>
  </message>
  <message>
   <source>Recover</source>
   <translation>恢复</translation>
  </message>
  <message>
   <source>Discard</source>
   <translation>丢弃</translation>
  </message>
  <message>
   <source>Recovering</source>
   <translation>正在恢复</translation>
  </message>
  <message>
   <source>Your work is not being autosaved. {why}</source>
   <translation>你的工作未能自动保存。{why}</translation>
  </message>
  <message>
   <source>Save the experiment</source>
   <translation>保存实验</translation>
  </message>
  <message>
   <source>Save this experiment first?</source>
   <translation>要先保存此实验吗？</translation>
  </message>
  <message>
   <source>lrviz ended with unsaved work</source>
   <translation>lrviz 退出时有未保存的工作</translation>
  </message>
  <message>
   <source>θ of {name}</source>
   <translation>{name} 的 θ</translation>
  </message>
  <message>
   <source>loss</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <source>What to export</source>
   <translation>导出内容</translation>
  </message>
  <message>
   <source>Preview</source>
   <translation>预览</translation>
  </message>
  <message>
   <source>Copy</source>
   <translation>复制</translation>
  </message>
  <message>
   <source>Put it on the clipboard; a table pastes into a spreadsheet</source>
   <translation>复制到剪贴板；表格可粘贴到电子表格中</translation>
  </message>
  <message>
   <source>Save…</source>
   <translation>保存…</translation>
  </message>
  <message>
   <source>Write it to a file</source>
   <translation>写入文件</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>The exact fit</source>
   <translation>精确拟合</translation>
  </message>
  <message>
   <source>Where the exact solver stopped</source>
   <translation>精确求解器停止之处</translation>
  </message>
  <message>
   <source>Export that, and not the step on show</source>
   <translation>导出该结果，而非当前显示的这一步</translation>
  </message>
  <message>
   <source>Which of the two models</source>
   <translation>选择两个模型中的哪一个</translation>
  </message>
  <message>
   <source>View</source>
   <translation>视图</translation>
  </message>
  <message>
   <source>What the picture shows</source>
   <translation>图片显示的内容</translation>
  </message>
  <message>
   <source>The whole layout</source>
   <translation>整个布局</translation>
  </message>
  <message>
   <source>Preparing</source>
   <translation>正在准备</translation>
  </message>
  <message>
   <source>This is step {step:,} of the run, and not the exact fit: its loss is {gap:.3g} above the optimum.</source>
   <translation>这是训练的第 {step:,} 步，并非精确拟合：其损失比最优解高 {gap:.3g}。</translation>
  </message>
  <message>
   <source>Use the exact fit</source>
   <translation>使用精确拟合</translation>
  </message>
  <message>
   <source>This is step {step:,} of the run.</source>
   <translation>这是训练的第 {step:,} 步。</translation>
  </message>
  <message>
   <source>Drawing the pictures</source>
   <translation>正在绘图</translation>
  </message>
  <message>
   <source>Copied.</source>
   <translation>已复制。</translation>
  </message>
  <message>
   <source>{name} is the table that the data came from. Choose another name.</source>
   <translation>{name} 是数据的来源表格。请另选一个名称。</translation>
  </message>
  <message>
   <source>Training the model</source>
   <translation>正在训练模型</translation>
  </message>
  <message>
   <source>Drawing the frames</source>
   <translation>正在绘制各帧</translation>
  </message>
  <message>
   <source>Encoding the frames</source>
   <translation>正在编码各帧</translation>
  </message>
  <message>
   <source>The paper's table (HTML)</source>
   <translation>论文表格（HTML）</translation>
  </message>
  <message>
   <source>The paper's table (Markdown)</source>
   <translation>论文表格（Markdown）</translation>
  </message>
  <message>
   <source>The paper's table (LaTeX)</source>
   <translation>论文表格（LaTeX）</translation>
  </message>
  <message>
   <source>The paper's table (CSV)</source>
   <translation>论文表格（CSV）</translation>
  </message>
  <message>
   <source>Report (HTML)</source>
   <translation>报告（HTML）</translation>
  </message>
  <message>
   <source>Report (PDF)</source>
   <translation>报告（PDF）</translation>
  </message>
  <message>
   <source>Covariance matrix (CSV)</source>
   <translation>协方差矩阵（CSV）</translation>
  </message>
  <message>
   <source>Data with predictions (CSV)</source>
   <translation>数据及预测（CSV）</translation>
  </message>
  <message>
   <source>Training history (CSV)</source>
   <translation>训练历史（CSV）</translation>
  </message>
  <message>
   <source>Picture (PNG)</source>
   <translation>图片（PNG）</translation>
  </message>
  <message>
   <source>Vector picture (SVG)</source>
   <translation>矢量图（SVG）</translation>
  </message>
  <message>
   <source>Vector picture (PDF)</source>
   <translation>矢量图（PDF）</translation>
  </message>
  <message>
   <source>Animation (GIF)</source>
   <translation>动画（GIF）</translation>
  </message>
  <message>
   <source>Video (MP4)</source>
   <translation>视频（MP4）</translation>
  </message>
  <message>
   <source>The model is still being solved. Try again in a moment.</source>
   <translation>模型仍在求解，请稍后再试。</translation>
  </message>
  <message>
   <source>The whole layout needs {wide} × {high}. Choose one view, or a smaller scale.</source>
   <translation>完整布局需要 {wide} × {high}。请只选一个视图，或减小缩放比例。</translation>
  </message>
  <message>
   <source>rows edited by hand</source>
   <translation>数据行经手动编辑</translation>
  </message>
  <message>
   <source>Score a file</source>
   <translation>为文件打分</translation>
  </message>
  <message>
   <source>Scoring {name}</source>
   <translation>正在为 {name} 打分</translation>
  </message>
  <message>
   <source>Save the predictions</source>
   <translation>保存预测</translation>
  </message>
  <message>
   <source>Saved {path}.</source>
   <translation>已保存 {path}。</translation>
  </message>
  <message>
   <source>Open {name}</source>
   <translation>打开 {name}</translation>
  </message>
  <message>
   <source>The table's first rows</source>
   <translation>表格的前几行</translation>
  </message>
  <message>
   <source>Target</source>
   <translation>目标列</translation>
  </message>
  <message>
   <source>The column of classes to predict</source>
   <translation>要预测的类别所在的列</translation>
  </message>
  <message>
   <source>Positive class</source>
   <translation>正类</translation>
  </message>
  <message>
   <source>The class whose probability the model gives</source>
   <translation>模型给出其概率的那个类别</translation>
  </message>
  <message>
   <source>cases</source>
   <translation>个案</translation>
  </message>
  <message>
   <source>Features</source>
   <translation>特征</translation>
  </message>
  <message>
   <source>kind</source>
   <translation>类型</translation>
  </message>
  <message>
   <source>as categories</source>
   <translation>视为类别</translation>
  </message>
  <message>
   <source>A row is</source>
   <translation>每行是</translation>
  </message>
  <message>
   <source>Positive</source>
   <translation>正类</translation>
  </message>
  <message>
   <source>All</source>
   <translation>全部</translation>
  </message>
  <message>
   <source>Use every column of numbers or categories</source>
   <translation>使用所有数值列和类别列</translation>
  </message>
  <message>
   <source>Untick every feature</source>
   <translation>取消勾选所有特征</translation>
  </message>
  <message>
   <source>With more than two, the plane is a slice.</source>
   <translation>多于两个时，平面是一个切片。</translation>
  </message>
  <message>
   <source>Use these rows and columns</source>
   <translation>使用这些行和列</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <source>Reading {name}</source>
   <translation>正在读取 {name}</translation>
  </message>
  <message>
   <source>none: fit all the classes</source>
   <translation>无：拟合所有类别</translation>
  </message>
  <message>
   <source>{name}, against the rest</source>
   <translation>{name}，对其余</translation>
  </message>
  <message numerus="yes">
   <source>{n:,} features</source>
   <translation>
    <numerusform>{n:,} 个特征</numerusform>
   </translation>
  </message>
  <message>
   <source>{text}; {count:,} cases</source>
   <translation>{text}；{count:,} 个个案</translation>
  </message>
  <message>
   <source>{used:,} of {total} used, {dropped:,} dropped; {features}</source>
   <translation>共 {total}，使用 {used:,} 行，丢弃 {dropped:,} 行；{features}</translation>
  </message>
  <message>
   <source>Keep the {count} largest</source>
   <translation>保留最大的 {count} 个</translation>
  </message>
  <message>
   <source>The window draws at most {count} classes. Untick some.</source>
   <translation>窗口最多绘制 {count} 个类别。请取消勾选一些。</translation>
  </message>
  <message>
   <source>Tables and experiments ({patterns})</source>
   <translation>表格和实验 ({patterns})</translation>
  </message>
  <message>
   <source>All files (*)</source>
   <translation>所有文件 (*)</translation>
  </message>
  <message>
   <source>There are no cells to paste. Copy some from a spreadsheet first.</source>
   <translation>没有可粘贴的单元格。请先从电子表格中复制。</translation>
  </message>
  <message>
   <source>Preparing {name}</source>
   <translation>正在准备 {name}</translation>
  </message>
  <message>
   <source>Choose classes…</source>
   <translation>选择类别…</translation>
  </message>
  <message>
   <source>Choose columns…</source>
   <translation>选择列…</translation>
  </message>
  <message>
   <source>Reading options…</source>
   <translation>读取选项…</translation>
  </message>
  <message>
   <source>Could not open {name}. {why}</source>
   <translation>无法打开 {name}。{why}</translation>
  </message>
  <message>
   <source>(missing)</source>
   <translation>（缺失）</translation>
  </message>
  <message>
   <source>Sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <source>Encoding</source>
   <translation>编码</translation>
  </message>
  <message>
   <source>Delimiter</source>
   <translation>分隔符</translation>
  </message>
  <message>
   <source>comma</source>
   <translation>逗号</translation>
  </message>
  <message>
   <source>semicolon</source>
   <translation>分号</translation>
  </message>
  <message>
   <source>tab</source>
   <translation>制表符</translation>
  </message>
  <message>
   <source>bar</source>
   <translation>竖线</translation>
  </message>
  <message>
   <source>spaces</source>
   <translation>空格</translation>
  </message>
  <message>
   <source>Decimal mark</source>
   <translation>小数点</translation>
  </message>
  <message>
   <source>point</source>
   <translation>句点</translation>
  </message>
  <message>
   <source>First row</source>
   <translation>首行</translation>
  </message>
  <message>
   <source>names</source>
   <translation>列名</translation>
  </message>
  <message>
   <source>data</source>
   <translation>数据</translation>
  </message>
  <message>
   <source>Labels</source>
   <translation>标签</translation>
  </message>
  <message>
   <source>as typed</source>
   <translation>按原样</translation>
  </message>
  <message>
   <source>merged</source>
   <translation>合并</translation>
  </message>
  <message>
   <source>{option}: worked out from the table unless you choose</source>
   <translation>{option}：若不指定，则根据表格推断</translation>
  </message>
  <message>
   <source>Skip rows</source>
   <translation>跳过的行</translation>
  </message>
  <message>
   <source>Rows that hold no data, by their numbers</source>
   <translation>不含数据的行的行号</translation>
  </message>
  <message>
   <source>automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <source>{value} (found)</source>
   <translation>{value}（自动）</translation>
  </message>
  <message>
   <source>one case</source>
   <translation>一个个案</translation>
  </message>
  <message>
   <source>counted or weighted by</source>
   <translation>计数或权重在</translation>
  </message>
  <message>
   <source>successes out of</source>
   <translation>成功数，总数在</translation>
  </message>
  <message>
   <source>successes against</source>
   <translation>成功数，失败数在</translation>
  </message>
  <message>
   <source>a survey's, weighted by</source>
   <translation>调查样本，权重为</translation>
  </message>
  <message>
   <source>Whole weights count cases, and others are sampling weights. With trials or failures, the target holds the successes</source>
   <translation>整数权重表示个案数，其他为抽样权重。指定试验次数或失败次数时，目标列是成功次数</translation>
  </message>
  <message>
   <source>Column</source>
   <translation>列</translation>
  </message>
  <message>
   <source>The column of counts, weights, trials or failures</source>
   <translation>计数、权重、试验次数或失败次数所在的列</translation>
  </message>
  <message>
   <source>The data's units: θ ÷ its term's SD, then the powers multiplied out</source>
   <translation>换回数据单位：θ ÷ 该项的标准差，再展开各次幂</translation>
  </message>
  <message>
   <source>÷ SD {sd}</source>
   <translation>÷ 标准差 {sd}</translation>
  </message>
  <message>
   <source>− Σ slope × mean</source>
   <translation>− Σ 斜率 × 均值</translation>
  </message>
  <message>
   <source>In data units,  {worked}</source>
   <translation>换回数据单位，{worked}</translation>
  </message>
  <message>
   <source>;   </source>
   <translation>；　</translation>
  </message>
  <message>
   <source>{kept:,} of {count:,} terms kept</source>
   <translation>{count:,} 项中保留了 {kept:,} 项</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>浅色</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>深色</translation>
  </message>
  <message>
   <source>High contrast</source>
   <translation>高对比度</translation>
  </message>
  <message>
   <source>High contrast, dark</source>
   <translation>高对比度（深色）</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <source>Cancelled. This is the last model that was ready.</source>
   <translation>已取消。这是上一个已就绪的模型。</translation>
  </message>
  <message>
   <source>New data replaced the points that you edited.</source>
   <translation>新数据替换了你编辑过的点。</translation>
  </message>
  <message>
   <source>Training…</source>
   <translation>正在训练…</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>Generating the points</source>
   <translation>正在生成数据点</translation>
  </message>
  <message>
   <source>Paint {name}</source>
   <translation>绘制 {name}</translation>
  </message>
  <message>
   <source>Go on without</source>
   <translation>去掉后继续</translation>
  </message>
  <message>
   <source>The canvas is empty. A model needs some of every class.</source>
   <translation>画布是空的。模型需要每个类别都有点。</translation>
  </message>
  <message numerus="yes">
   <source>{names} have no points. A model needs some of every class.</source>
   <translation>
    <numerusform>{names}都没有点。模型需要每个类别都有点。</numerusform>
   </translation>
  </message>
  <message>
   <source>Use a rate of {rate:g}</source>
   <translation>使用学习率 {rate:g}</translation>
  </message>
  <message>
   <source>Add an L2 penalty</source>
   <translation>添加 L2 惩罚</translation>
  </message>
  <message>
   <source>Use Firth's correction</source>
   <translation>使用 Firth 校正</translation>
  </message>
  <message>
   <source>Use Newton's method</source>
   <translation>使用牛顿法</translation>
  </message>
  <message>
   <source>Leave them out</source>
   <translation>排除它们</translation>
  </message>
  <message>
   <source>Remove from the features</source>
   <translation>从特征中移除</translation>
  </message>
  <message>
   <source>Lower the degree</source>
   <translation>降低次数</translation>
  </message>
  <message>
   <source>Tools for points</source>
   <translation>数据点工具</translation>
  </message>
  <message>
   <source>Penalty</source>
   <translation>惩罚</translation>
  </message>
  <message>
   <source>Baseline</source>
   <translation>基准</translation>
  </message>
  <message>
   <source>Show where they disagree</source>
   <translation>显示二者不一致之处</translation>
  </message>
  <message>
   <source>L2 (ridge)</source>
   <translation>L2（岭回归）</translation>
  </message>
  <message>
   <source>L1 (lasso)</source>
   <translation>L1（Lasso）</translation>
  </message>
  <message>
   <source>L1 and L2</source>
   <translation>L1 和 L2</translation>
  </message>
  <message>
   <source>L2, by cross-validation</source>
   <translation>L2，由交叉验证选定</translation>
  </message>
  <message>
   <source>L1, by cross-validation</source>
   <translation>L1，由交叉验证选定</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>下一个</translation>
  </message>
  <message>
   <source>Draw everything that is random afresh</source>
   <translation>重新抽取所有随机内容</translation>
  </message>
  <message>
   <source>The class that the others are compared with</source>
   <translation>其他类别与之比较的类别</translation>
  </message>
  <message>
   <source>A penalty keeps coefficients small, and finite where the classes separate</source>
   <translation>惩罚使系数保持较小，并在类别分离时保持有限</translation>
  </message>
  <message>
   <source>{count} folds</source>
   <translation>{count} 折</translation>
  </message>
  <message>
   <source>No</source>
   <translation>不验证</translation>
  </message>
  <message>
   <source>Highlight where the two models predict different classes</source>
   <translation>突出显示两个模型预测不同类别的区域</translation>
  </message>
  <message>
   <source>1  Data</source>
   <translation>1  数据</translation>
  </message>
  <message>
   <source>{name}. {help}.</source>
   <translation>{name}。{help}。</translation>
  </message>
  <message>
   <source>synthetic</source>
   <translation>合成</translation>
  </message>
  <message>
   <source>edited</source>
   <translation>已编辑</translation>
  </message>
  <message>
   <source>True probit coefficients: {values}</source>
   <translation>真实的 Probit 系数：{values}</translation>
  </message>
  <message>
   <source>Watch it learn</source>
   <translation>看它学习</translation>
  </message>
  <message>
   <source>The run of an optimiser, step by step</source>
   <translation>优化器一步步的训练过程</translation>
  </message>
  <message>
   <source>Read the model</source>
   <translation>解读模型</translation>
  </message>
  <message>
   <source>The exact fit: its terms, odds ratios and checks</source>
   <translation>精确拟合：各项、优势比和检查</translation>
  </message>
  <message>
   <source>Play or pause</source>
   <translation>播放或暂停</translation>
  </message>
  <message>
   <source>Step forward</source>
   <translation>前进一步</translation>
  </message>
  <message>
   <source>Step back</source>
   <translation>后退一步</translation>
  </message>
  <message>
   <source>Restart</source>
   <translation>从头开始</translation>
  </message>
  <message>
   <source>Solve</source>
   <translation>求解</translation>
  </message>
  <message>
   <source>Stop training</source>
   <translation>停止训练</translation>
  </message>
  <message>
   <source>full stop</source>
   <translation>句点键</translation>
  </message>
  <message>
   <source>Keyboard shortcuts</source>
   <translation>键盘快捷键</translation>
  </message>
  <message>
   <source>Models</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>Fit all on their common rows</source>
   <translation>都在共有的行上拟合</translation>
  </message>
  <message>
   <source>Models can be compared only on the same rows. This drops those that any of them lacks a cell for</source>
   <translation>模型只能在相同的行上比较。这会丢弃任一模型缺少单元格的行</translation>
  </message>
  <message>
   <source>working it out…</source>
   <translation>正在计算…</translation>
  </message>
  <message>
   <source>The lower the better: the misfit, plus a charge for each coefficient. BIC charges more</source>
   <translation>越低越好：拟合的不足，加上每个系数的代价。BIC 的代价更高</translation>
  </message>
  <message>
   <source>Unpin: {name}</source>
   <translation>取消固定：{name}</translation>
  </message>
  <message>
   <source>; </source>
   <translation>；</translation>
  </message>
  <message>
   <source>the same</source>
   <translation>相同</translation>
  </message>
  <message>
   <source>this model</source>
   <translation>当前模型</translation>
  </message>
  <message>
   <source>{penalty} {strength:.3g} was chosen</source>
   <translation>选定 {penalty} 为 {strength:.3g}</translation>
  </message>
  <message>
   <source>on other rows ({rows:,}, not {now:,}), so not compared</source>
   <translation>所用的行不同（{rows:,} 行，而非 {now:,} 行），不作比较</translation>
  </message>
  <message>
   <source>against this</source>
   <translation>与当前模型比</translation>
  </message>
  <message>
   <source>cross-validated AUC</source>
   <translation>交叉验证 AUC</translation>
  </message>
  <message>
   <source>log-loss</source>
   <translation>对数损失</translation>
  </message>
  <message>
   <source>Brier score</source>
   <translation>Brier 分数</translation>
  </message>
  <message>
   <source>{auc} ({gap} on this one's, p {p})</source>
   <translation>{auc}（与当前模型相比 {gap}，p {p}）</translation>
  </message>
  <message>
   <source>Pinned runs</source>
   <translation>已固定的训练</translation>
  </message>
  <message>
   <source>Replay by passes over the data</source>
   <translation>按遍历数据的轮数回放</translation>
  </message>
  <message>
   <source>Line the runs up by the rows that they have seen, and not by their steps</source>
   <translation>按已见过的行数而非步数对齐各次训练</translation>
  </message>
  <message>
   <source>vs {level}</source>
   <translation>对比 {level}</translation>
  </message>
  <message>
   <source>0 or 1</source>
   <translation>0 或 1</translation>
  </message>
  <message>
   <source>log</source>
   <translation>对数</translation>
  </message>
  <message>
   <source>root</source>
   <translation>平方根</translation>
  </message>
  <message>
   <source>powers to {size}</source>
   <translation>至 {size} 次幂</translation>
  </message>
  <message>
   <source>spline, {size} df</source>
   <translation>样条，自由度 {size}</translation>
  </message>
  <message>
   <source>line</source>
   <translation>直线</translation>
  </message>
  <message>
   <source>against {level}</source>
   <translation>参照 {level}</translation>
  </message>
  <message>
   <source>logarithm: {term}</source>
   <translation>对数：{term}</translation>
  </message>
  <message>
   <source>square root</source>
   <translation>平方根</translation>
  </message>
  <message>
   <source>categories</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>Columns…</source>
   <translation>列…</translation>
  </message>
  <message>
   <source>Choose the target and the features, and how the table is read</source>
   <translation>选择目标列、特征以及表格的读取方式</translation>
  </message>
  <message>
   <source>{name}.</source>
   <translation>{name}。</translation>
  </message>
  <message>
   <source>Across</source>
   <translation>横轴</translation>
  </message>
  <message>
   <source>Up</source>
   <translation>纵轴</translation>
  </message>
  <message>
   <source>The feature along this axis</source>
   <translation>此坐标轴上的特征</translation>
  </message>
  <message>
   <source>The others are held at</source>
   <translation>其余特征固定在</translation>
  </message>
  <message>
   <source>Move the slice</source>
   <translation>移动切片</translation>
  </message>
  <message>
   <source>The plane is the slice at this value of {feature}</source>
   <translation>平面是 {feature} 取此值时的切片</translation>
  </message>
  <message>
   <source>{name} (edited)</source>
   <translation>{name}（已编辑）</translation>
  </message>
  <message>
   <source>{target}; weighted by {name}</source>
   <translation>{target}；按 {name} 加权</translation>
  </message>
  <message>
   <source>{rows:,} rows, {dropped:,} dropped; target {target}</source>
   <translation>{rows:,} 行，丢弃 {dropped:,} 行；目标列 {target}</translation>
  </message>
  <message>
   <source>{rows:,} rows; target {target}</source>
   <translation>{rows:,} 行；目标列 {target}</translation>
  </message>
  <message>
   <source>p if dropped</source>
   <translation>去掉时的 p</translation>
  </message>
  <message>
   <source>+ Interaction</source>
   <translation>+ 交互项</translation>
  </message>
  <message>
   <source>Let one column's effect depend on another</source>
   <translation>让一列的效应取决于另一列</translation>
  </message>
  <message>
   <source>The test of dropping that term, from the model without the interactions that contain it</source>
   <translation>在不含其交互项的模型中，去掉该项的检验</translation>
  </message>
  <message>
   <source>Whether {name} is in the model</source>
   <translation>模型是否包含{name}</translation>
  </message>
  <message>
   <source>The shape of {name}, or its reference level</source>
   <translation>{name}的形状或参照水平</translation>
  </message>
  <message>
   <source>Formula</source>
   <translation>公式</translation>
  </message>
  <message>
   <source>nothing to train on</source>
   <translation>没有可训练的数据</translation>
  </message>
  <message>
   <source>pass {now} of {end:,.4g}</source>
   <translation>第 {now} 遍，共 {end:,.4g} 遍</translation>
  </message>
  <message>
   <source>step {step:,} of {end:,}</source>
   <translation>第 {step:,} / {end:,} 步</translation>
  </message>
  <message>
   <source>epoch {epoch}</source>
   <translation>第 {epoch} 轮</translation>
  </message>
  <message>
   <source>Back to the start (Home)</source>
   <translation>回到起点（Home）</translation>
  </message>
  <message>
   <source>One step back (Left)</source>
   <translation>后退一步（←）</translation>
  </message>
  <message>
   <source>Play</source>
   <translation>播放</translation>
  </message>
  <message>
   <source>Watch the model learn (Space)</source>
   <translation>观看模型学习（空格）</translation>
  </message>
  <message>
   <source>One step forward (Right)</source>
   <translation>前进一步（→）</translation>
  </message>
  <message>
   <source>Jump to the exact optimum (End)</source>
   <translation>跳到精确最优解（End）</translation>
  </message>
  <message>
   <source>Step</source>
   <translation>步数</translation>
  </message>
  <message>
   <source>Drag to any step of the run</source>
   <translation>拖到训练的任意一步</translation>
  </message>
  <message>
   <source>Speed</source>
   <translation>速度</translation>
  </message>
  <message>
   <source>How fast the run plays</source>
   <translation>训练的播放速度</translation>
  </message>
  <message>
   <source>Pause</source>
   <translation>暂停</translation>
  </message>
  <message>
   <source>Select</source>
   <translation>选择</translation>
  </message>
  <message>
   <source>Click a point to select it, or drag to pan; no row changes</source>
   <translation>点击一个点以选中它，或拖动以平移；不会改动任何行</translation>
  </message>
  <message>
   <source>Move</source>
   <translation>移动</translation>
  </message>
  <message>
   <source>Drag a point or the boundary; drag anywhere else to pan</source>
   <translation>拖动点或边界；在别处拖动可平移</translation>
  </message>
  <message>
   <source>Paint</source>
   <translation>绘制</translation>
  </message>
  <message>
   <source>Click to add a point of the chosen class, or drag to paint many</source>
   <translation>单击添加一个所选类别的点，或拖动以绘制多个</translation>
  </message>
  <message>
   <source>Relabel</source>
   <translation>改类</translation>
  </message>
  <message>
   <source>Give the points under the brush the chosen class</source>
   <translation>把画笔下的点改为所选类别</translation>
  </message>
  <message>
   <source>Erase</source>
   <translation>擦除</translation>
  </message>
  <message>
   <source>Remove the points under the brush</source>
   <translation>删除画笔下的点</translation>
  </message>
  <message>
   <source>plain</source>
   <translation>普通</translation>
  </message>
  <message>
   <source>by their loss</source>
   <translation>按损失</translation>
  </message>
  <message>
   <source>by their pull on the gradient</source>
   <translation>按对梯度的拉力</translation>
  </message>
  <message>
   <source>Erase every point, for an empty canvas</source>
   <translation>擦除所有点，得到空白画布</translation>
  </message>
  <message>
   <source>Class to paint</source>
   <translation>要绘制的类别</translation>
  </message>
  <message>
   <source>The class that new and relabelled points get</source>
   <translation>新增的点和改类的点所属的类别</translation>
  </message>
  <message>
   <source>Size of points</source>
   <translation>点的大小</translation>
  </message>
  <message>
   <source>Larger points have more loss, or pull harder on the next step</source>
   <translation>点越大，损失越大，或对下一步的拉力越大</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>Size</source>
   <translation>大小</translation>
  </message>
  <message>
   <source>{name}, typed</source>
   <translation>{name}（输入）</translation>
  </message>
  <message>
   <source>{tip}. Click to type a value.</source>
   <translation>{tip}。单击可输入数值。</translation>
  </message>
  <message>
   <source>“{typed}” is not a number.</source>
   <translation>“{typed}”不是数字。</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <source>Stop this work, or start it again</source>
   <translation>停止这项计算，或重新开始</translation>
  </message>
  <message>
   <source>Start again</source>
   <translation>重新开始</translation>
  </message>
  <message>
   <source>Save the lesson</source>
   <translation>保存本课</translation>
  </message>
  <message>
   <source>Save your lesson first?</source>
   <translation>先保存你的课程吗？</translation>
  </message>
  <message>
   <source>lrviz ended with an unsaved lesson</source>
   <translation>lrviz 退出时有未保存的课</translation>
  </message>
  <message>
   <source>The lesson's title</source>
   <translation>本课标题</translation>
  </message>
  <message>
   <source>Scenes</source>
   <translation>场景</translation>
  </message>
  <message>
   <source>Add the current state</source>
   <translation>添加当前状态</translation>
  </message>
  <message>
   <source>A new scene, from the main window as it stands</source>
   <translation>用主窗口现在的状态新建一个场景</translation>
  </message>
  <message>
   <source>Show</source>
   <translation>显示</translation>
  </message>
  <message>
   <source>Put this scene in the main window</source>
   <translation>把这个场景放到主窗口中</translation>
  </message>
  <message>
   <source>Update</source>
   <translation>更新</translation>
  </message>
  <message>
   <source>Give this scene the main window's state, and keep its words</source>
   <translation>用主窗口的状态更新这个场景，文字不变</translation>
  </message>
  <message>
   <source>Move the scene up</source>
   <translation>上移场景</translation>
  </message>
  <message>
   <source>Move the scene down</source>
   <translation>下移场景</translation>
  </message>
  <message>
   <source>Delete the scene</source>
   <translation>删除场景</translation>
  </message>
  <message>
   <source>New</source>
   <translation>新建</translation>
  </message>
  <message>
   <source>Start another lesson</source>
   <translation>另写一课</translation>
  </message>
  <message>
   <source>Open a saved lesson</source>
   <translation>打开已保存的课</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <source>One file, with the scenes' data</source>
   <translation>存为一个文件，含各场景的数据</translation>
  </message>
  <message>
   <source>Handout…</source>
   <translation>讲义…</translation>
  </message>
  <message>
   <source>A PDF of every scene</source>
   <translation>包含所有场景的 PDF</translation>
  </message>
  <message>
   <source>Present</source>
   <translation>演示</translation>
  </message>
  <message>
   <source>From this scene, on the full screen</source>
   <translation>从这个场景开始全屏演示</translation>
  </message>
  <message>
   <source>The lesson is kept until lrviz closes</source>
   <translation>关闭 lrviz 之前，本课会一直保留</translation>
  </message>
  <message>
   <source>Your lesson</source>
   <translation>你的课程</translation>
  </message>
  <message>
   <source>Untitled</source>
   <translation>无标题</translation>
  </message>
  <message>
   <source>Set up the main window as the scene should be, and add its state here.</source>
   <translation>先把主窗口调成场景应有的样子，再在这里添加当前状态。</translation>
  </message>
  <message>
   <source>The scene now has the main window's state and views.</source>
   <translation>这个场景已换成主窗口的状态和视图。</translation>
  </message>
  <message>
   <source>The scene was deleted.</source>
   <translation>场景已删除。</translation>
  </message>
  <message>
   <source>This lesson has no scenes yet.</source>
   <translation>本课还没有场景。</translation>
  </message>
  <message>
   <source>Handout</source>
   <translation>讲义</translation>
  </message>
  <message>
   <source>Drawing the scenes…</source>
   <translation>正在绘制场景…</translation>
  </message>
  <message>
   <source>Next scene</source>
   <translation>下一个场景</translation>
  </message>
  <message>
   <source>Previous scene</source>
   <translation>上一个场景</translation>
  </message>
  <message>
   <source>Restore the scene</source>
   <translation>恢复场景</translation>
  </message>
  <message>
   <source>All controls and views</source>
   <translation>全部控件和视图</translation>
  </message>
  <message>
   <source>Spotlight</source>
   <translation>聚光灯</translation>
  </message>
  <message>
   <source>Blank the screen</source>
   <translation>黑屏</translation>
  </message>
  <message>
   <source>Continue in the main window</source>
   <translation>到主窗口中继续</translation>
  </message>
  <message>
   <source>Full screen</source>
   <translation>全屏</translation>
  </message>
  <message>
   <source>Leave</source>
   <translation>退出</translation>
  </message>
  <message>
   <source>Lesson</source>
   <translation>课</translation>
  </message>
  <message>
   <source>The lessons of the course</source>
   <translation>课程中的各课</translation>
  </message>
  <message>
   <source>Synthetic data</source>
   <translation>合成数据</translation>
  </message>
  <message>
   <source>The scene's title</source>
   <translation>场景标题</translation>
  </message>
  <message>
   <source>Caption</source>
   <translation>说明文字</translation>
  </message>
  <message>
   <source>One idea, in a few lines</source>
   <translation>用几行话讲清一个要点</translation>
  </message>
  <message>
   <source>Try it</source>
   <translation>试一试</translation>
  </message>
  <message>
   <source>One thing to try</source>
   <translation>一件可以动手试的事</translation>
  </message>
  <message>
   <source>Insert a number</source>
   <translation>插入数值</translation>
  </message>
  <message>
   <source>It is computed from the scene's own run</source>
   <translation>数值由场景自己的训练算出</translation>
  </message>
  <message>
   <source>Views</source>
   <translation>视图</translation>
  </message>
  <message>
   <source>Controls</source>
   <translation>控件</translation>
  </message>
  <message>
   <source>Put a formula between dollar signs, as in {example}</source>
   <translation>公式写在美元符号之间，例如 {example}</translation>
  </message>
  <message>
   <source>Timeline</source>
   <translation>时间轴</translation>
  </message>
  <message>
   <source>Fill the window with this view, or go back</source>
   <translation>让此视图铺满窗口，或返回</translation>
  </message>
  <message>
   <source>Appears once every class has points.</source>
   <translation>每个类别都有点后才会显示。</translation>
  </message>
  <message>
   <source>{count:,} held-out cases</source>
   <translation>{count:,} 个留出个案</translation>
  </message>
  <message>
   <source>{count:,} training cases</source>
   <translation>{count:,} 个训练个案</translation>
  </message>
  <message>
   <source>{rows:,} held-out rows</source>
   <translation>留出的 {rows:,} 行</translation>
  </message>
  <message>
   <source>{rows:,} training rows</source>
   <translation>训练的 {rows:,} 行</translation>
  </message>
  <message>
   <source>{rows}, weighted</source>
   <translation>{rows}，已加权</translation>
  </message>
  <message>
   <source>separate fits;  ╲ none says yes,  ╳ several do</source>
   <translation>分别拟合；╲ 都不认领，╳ 多个认领</translation>
  </message>
  <message>
   <source>one joint fit; probabilities sum to 1</source>
   <translation>联合拟合；概率之和为 1</translation>
  </message>
  <message>
   <source>Decision boundary</source>
   <translation>决策边界</translation>
  </message>
  <message>
   <source>Each place has the colour of the predicted class, deeper further from the boundary</source>
   <translation>每处的颜色是预测类别的颜色，离边界越远越深</translation>
  </message>
  <message>
   <source>slice at {values}</source>
   <translation>切片位于 {values}</translation>
  </message>
  <message>
   <source>density of {rows:,} points</source>
   <translation>{rows:,} 个点的密度</translation>
  </message>
  <message>
   <source>{drawn:,} of {rows:,} points drawn</source>
   <translation>已绘制 {rows:,} 个点中的 {drawn:,} 个</translation>
  </message>
  <message>
   <source>drag to pan; scroll to zoom</source>
   <translation>拖动以平移；滚动以缩放</translation>
  </message>
  <message>
   <source>drag a point or the line; scroll to zoom</source>
   <translation>拖动点或边界；滚动以缩放</translation>
  </message>
  <message>
   <source>predicts “{name}”</source>
   <translation>预测为“{name}”</translation>
  </message>
  <message>
   <source>from</source>
   <translation>起点</translation>
  </message>
  <message>
   <source>to</source>
   <translation>终点</translation>
  </message>
  <message>
   <source>Coefficients by hand</source>
   <translation>手动设置系数</translation>
  </message>
  <message>
   <source>By hand</source>
   <translation>手动</translation>
  </message>
  <message>
   <source>Choose the coefficients yourself, in the data's units; the run then starts from them</source>
   <translation>按数据的原始单位自行设定系数；训练将从这些系数开始</translation>
  </message>
  <message>
   <source>Train from here</source>
   <translation>从这里训练</translation>
  </message>
  <message>
   <source>Play the run from these coefficients</source>
   <translation>从这些系数开始播放训练</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <source>Go back to the usual start</source>
   <translation>回到默认起点</translation>
  </message>
  <message>
   <source>or drag the boundary</source>
   <translation>也可拖动边界</translation>
  </message>
  <message>
   <source>{summary} (from a sample)</source>
   <translation>{summary}（基于抽样）</translation>
  </message>
  <message>
   <source>sum of squared errors {total}</source>
   <translation>误差平方和 {total}</translation>
  </message>
  <message>
   <source>its log {log}</source>
   <translation>其对数 {log}</translation>
  </message>
  <message>
   <source>{now}  (exact fit {best})</source>
   <translation>{now}（精确拟合 {best}）</translation>
  </message>
  <message>
   <source>likelihood of the training rows {value}</source>
   <translation>训练行的似然 {value}</translation>
  </message>
  <message>
   <source>likelihood {likelihood}</source>
   <translation>似然 {likelihood}</translation>
  </message>
  <message>
   <source>The coefficient of {name}</source>
   <translation>{name} 的系数</translation>
  </message>
  <message>
   <source>Calculator</source>
   <translation>计算器</translation>
  </message>
  <message>
   <source>Type a case, or click a row, to see why it gets its probability: from the average case, each column moves the score up or down</source>
   <translation>输入一个个案或点击一行，看它为何得到这个概率：从平均个案出发，每一列使得分升高或降低</translation>
  </message>
  <message>
   <source>term by term</source>
   <translation>逐项</translation>
  </message>
  <message>
   <source>Show each term's value times its weight</source>
   <translation>显示每一项的取值乘以权重</translation>
  </message>
  <message>
   <source>at step {step:,}, not the exact fit</source>
   <translation>第 {step:,} 步，并非精确拟合</translation>
  </message>
  <message>
   <source>Type a number for “{name}”.</source>
   <translation>请为“{name}”输入一个数字。</translation>
  </message>
  <message>
   <source>The model has no value where “{name}” is {value:g}.</source>
   <translation>“{name}”为 {value:g} 时模型没有值。</translation>
  </message>
  <message>
   <source>“{name}” is outside the data's range ({low} to {high})</source>
   <translation>“{name}”超出了数据的范围（{low} 到 {high}）</translation>
  </message>
  <message>
   <source>value</source>
   <translation>取值</translation>
  </message>
  <message>
   <source>× weight</source>
   <translation>× 权重</translation>
  </message>
  <message>
   <source>= adds</source>
   <translation>= 贡献</translation>
  </message>
  <message>
   <source>probability</source>
   <translation>概率</translation>
  </message>
  <message>
   <source>score =</source>
   <translation>得分 =</translation>
  </message>
  <message>
   <source>Score {score}, so P({event}) = {probability}, {comparison}: predicts “{name}”</source>
   <translation>得分 {score}，故 P({event}) = {probability}，{comparison}：预测为“{name}”</translation>
  </message>
  <message>
   <source>above the threshold {threshold:g}</source>
   <translation>高于阈值 {threshold:g}</translation>
  </message>
  <message>
   <source>not above the threshold {threshold:g}</source>
   <translation>不高于阈值 {threshold:g}</translation>
  </message>
  <message>
   <source>{model} is undecided at {highest}</source>
   <translation>{model}未作决定，最高为 {highest}</translation>
  </message>
  <message>
   <source>{model} predicts “{name}” at {highest}</source>
   <translation>{model}预测为“{name}”，概率 {highest}</translation>
  </message>
  <message>
   <source>The case's {feature}</source>
   <translation>该样本的 {feature}</translation>
  </message>
  <message>
   <source>Each against the rest</source>
   <translation>各类对其余</translation>
  </message>
  <message>
   <source>Classifiers</source>
   <translation>分类器</translation>
  </message>
  <message>
   <source>One-vs-rest fits these separately; the most confident one wins</source>
   <translation>一对其余分别拟合这些分类器；最确信者胜出</translation>
  </message>
  <message>
   <source>click it again to go back</source>
   <translation>再次单击即可返回</translation>
  </message>
  <message>
   <source>click one for its sigmoid and threshold</source>
   <translation>单击其一，查看它的 Sigmoid 和阈值</translation>
  </message>
  <message>
   <source>click one to pick out its line</source>
   <translation>点击其一，突出它的分界线</translation>
  </message>
  <message>
   <source>{name} against the rest</source>
   <translation>{name} 对其余</translation>
  </message>
  <message>
   <source>exact fit</source>
   <translation>精确拟合</translation>
  </message>
  <message>
   <source>now</source>
   <translation>当前</translation>
  </message>
  <message>
   <source>Coefficients</source>
   <translation>系数</translation>
  </message>
  <message>
   <source>In the data's units. The bars are the exact fit's 95% intervals on one axis, of odds ratios where there are any, and the dots are where the run is now.</source>
   <translation>以数据的单位表示。横条是精确拟合的 95% 区间，共用一条轴（有优势比时为优势比）；圆点是训练当前所在的位置。</translation>
  </message>
  <message>
   <source>confidence band</source>
   <translation>置信带</translation>
  </message>
  <message>
   <source>Shade where the exact fit's boundary could lie, at 95%</source>
   <translation>用阴影标出精确拟合的边界可能所在的范围（95%）</translation>
  </message>
  <message>
   <source>The model whose coefficients are shown</source>
   <translation>显示哪个模型的系数</translation>
  </message>
  <message>
   <source>training rows: {measures}</source>
   <translation>训练行：{measures}</translation>
  </message>
  <message>
   <source>each class against {reference}; {penalty}</source>
   <translation>各类别均以 {reference} 为参照；{penalty}</translation>
  </message>
  <message>
   <source>stopped at</source>
   <translation>停止于</translation>
  </message>
  <message>
   <source>Fitted curve</source>
   <translation>拟合曲线</translation>
  </message>
  <message>
   <source>The probability that the model gives at each value of the feature</source>
   <translation>模型在特征的每个取值处给出的概率</translation>
  </message>
  <message>
   <source>observed shares, larger for more cases</source>
   <translation>观测比例，个案越多圆越大</translation>
  </message>
  <message>
   <source>threshold {threshold}</source>
   <translation>阈值 {threshold}</translation>
  </message>
  <message>
   <source>Decisions</source>
   <translation>决策</translation>
  </message>
  <message>
   <source>Rows by their true and their predicted class. Precision: how many of those predicted are right. Recall: how many of the true ones are found. F1: their harmonic mean.</source>
   <translation>按真实类别和预测类别统计行数。精确率：预测为该类的行中有多少是对的。召回率：真正属于该类的行中有多少被找到。F1：二者的调和平均。</translation>
  </message>
  <message>
   <source>held out</source>
   <translation>留出</translation>
  </message>
  <message>
   <source>Count the held-out rows, not the training rows</source>
   <translation>统计留出的行，而非训练的行</translation>
  </message>
  <message>
   <source>predicted {name}</source>
   <translation>预测 {name}</translation>
  </message>
  <message>
   <source>truly {name}</source>
   <translation>真实 {name}</translation>
  </message>
  <message>
   <source>accuracy {share}</source>
   <translation>准确率 {share}</translation>
  </message>
  <message>
   <source>{rows:,} undecided (?); of the rest, {accuracy}</source>
   <translation>{rows:,} 行未定（?）；其余行的{accuracy}</translation>
  </message>
  <message>
   <source>truly ↓</source>
   <translation>真实 ↓</translation>
  </message>
  <message>
   <source>Effects</source>
   <translation>效应</translation>
  </message>
  <message>
   <source>The exact fit's mean probability if every row had that value, with its 95% band. The discs are the shares observed, which no other column is adjusted for.</source>
   <translation>假如每一行都取该值，精确拟合的平均概率及其 95% 置信带。圆点是观测到的比例，未对其他列作调整。</translation>
  </message>
  <message>
   <source>Split by</source>
   <translation>分组依据</translation>
  </message>
  <message>
   <source>A curve for each value of a second column, which shows an interaction</source>
   <translation>第二列的每个取值各画一条曲线，以显示交互作用</translation>
  </message>
  <message>
   <source>log-odds</source>
   <translation>对数优势</translation>
  </message>
  <message>
   <source>On this scale, terms without an interaction give nearly parallel lines</source>
   <translation>在这个尺度上，没有交互的项给出近乎平行的线</translation>
  </message>
  <message>
   <source>As a table</source>
   <translation>表格</translation>
  </message>
  <message>
   <source>The average marginal effects</source>
   <translation>平均边际效应</translation>
  </message>
  <message>
   <source>not split</source>
   <translation>不分组</translation>
  </message>
  <message>
   <source>by {name}</source>
   <translation>按{name}</translation>
  </message>
  <message>
   <source>mean predicted probability; discs are the shares observed</source>
   <translation>平均预测概率；圆点是观测比例</translation>
  </message>
  <message>
   <source>log-odds of the mean predicted probability, and of the shares observed</source>
   <translation>平均预测概率与观测比例的对数几率</translation>
  </message>
  <message>
   <source> + … {count} more )</source>
   <translation> + … 另有 {count} 项 )</translation>
  </message>
  <message>
   <source>Odds ratios</source>
   <translation>优势比</translation>
  </message>
  <message>
   <source>How each term multiplies the odds, in the exact fit, with its 95% interval. Click “per” to choose its units.</source>
   <translation>精确拟合中每一项使优势乘以多少，及其 95% 区间。点击“每”可选择单位。</translation>
  </message>
  <message>
   <source>The class whose odds are shown</source>
   <translation>显示哪个类别的优势</translation>
  </message>
  <message>
   <source>Copy table</source>
   <translation>复制表格</translation>
  </message>
  <message>
   <source>The table for a paper, with counts and unadjusted odds ratios, to paste into a word processor</source>
   <translation>论文用的表格，含例数和未调整的优势比，可粘贴到文字处理软件</translation>
  </message>
  <message>
   <source>Leave it out</source>
   <translation>排除它</translation>
  </message>
  <message>
   <source>Drop that row from every model</source>
   <translation>从所有模型中去掉该行</translation>
  </message>
  <message>
   <source>{name} against {baseline}</source>
   <translation>{name}对{baseline}</translation>
  </message>
  <message>
   <source>95% intervals</source>
   <translation>95% 区间</translation>
  </message>
  <message>
   <source>no intervals</source>
   <translation>没有区间</translation>
  </message>
  <message>
   <source>† where the other column of its interaction is 0, or at its reference</source>
   <translation>† 指交互项中另一列为 0 或取参照水平时</translation>
  </message>
  <message>
   <source>vermilion: the fit without row {number}</source>
   <translation>朱红色：去掉第 {number} 行的拟合</translation>
  </message>
  <message>
   <source>Copied</source>
   <translation>已复制</translation>
  </message>
  <message>
   <source>Copying…</source>
   <translation>正在复制…</translation>
  </message>
  <message>
   <source>reference</source>
   <translation>参照</translation>
  </message>
  <message>
   <source>curved</source>
   <translation>曲线</translation>
  </message>
  <message>
   <source>dropped</source>
   <translation>已剔除</translation>
  </message>
  <message>
   <source>per {unit:,.10g}</source>
   <translation>每 {unit:,.10g}</translation>
  </message>
  <message>
   <source>per standard deviation ({unit:,.10g})</source>
   <translation>每个标准差（{unit:,.10g}）</translation>
  </message>
  <message>
   <source>Other…</source>
   <translation>其他…</translation>
  </message>
  <message>
   <source>Units</source>
   <translation>单位</translation>
  </message>
  <message>
   <source>The odds ratio per how many?</source>
   <translation>优势比按每多少单位计？</translation>
  </message>
  <message>
   <source>Heat table</source>
   <translation>热力表</translation>
  </message>
  <message>
   <source>A row of coefficients for each class, in the data's units. A cell is deeper the more its standardised term moves the score: in the class's colour if up, in grey if down.</source>
   <translation>每个类别一行系数，按数据的原始单位。标准化后的项对得分影响越大，单元格颜色越深：提高得分用该类别的颜色，降低得分用灰色。</translation>
  </message>
  <message>
   <source>coloured raises the class's score, grey lowers it</source>
   <translation>彩色提高该类别的得分，灰色降低得分</translation>
  </message>
  <message>
   <source>Weights as pictures</source>
   <translation>把权重画成图</translation>
  </message>
  <message>
   <source>Pictures</source>
   <translation>权重图</translation>
  </message>
  <message>
   <source>Each class has a weight for every pixel. Ink on an orange pixel raises its score, and ink on a blue one lowers it</source>
   <translation>每个类别对每个像素都有一个权重。墨迹落在橙色像素上会提高它的得分，落在蓝色像素上则会降低</translation>
  </message>
  <message>
   <source>Clear</source>
   <translation>清空</translation>
  </message>
  <message>
   <source>Wipe the pad, to draw on it</source>
   <translation>擦净画板，自己来画</translation>
  </message>
  <message>
   <source>Next row</source>
   <translation>下一行</translation>
  </message>
  <message>
   <source>Put a row of the table on the pad</source>
   <translation>把表中的一行放到画板上</translation>
  </message>
  <message>
   <source>The weights make pictures only while each pixel is one term.</source>
   <translation>只有每个像素恰好是一项时，权重才能画成图。</translation>
  </message>
  <message>
   <source>orange raises the score, blue lowers it</source>
   <translation>橙色提高得分，蓝色降低得分</translation>
  </message>
  <message>
   <source>draw here</source>
   <translation>在这里画</translation>
  </message>
  <message>
   <source>Fit and influence</source>
   <translation>拟合与影响</translation>
  </message>
  <message>
   <source>Binned residuals should stay in the grey, and calibration on the diagonal. A large point has a large Cook's distance: click it to see the fit without it.</source>
   <translation>分箱残差应落在灰色范围内，校准点应在对角线上。点越大，库克距离越大：点击它可看去掉它的拟合。</translation>
  </message>
  <message>
   <source>Residuals against</source>
   <translation>残差对</translation>
  </message>
  <message>
   <source>What the rows are binned by</source>
   <translation>按什么给各行分箱</translation>
  </message>
  <message>
   <source>The class whose residuals and calibration are shown</source>
   <translation>显示哪个类别的残差和校准</translation>
  </message>
  <message>
   <source>Tests of fit</source>
   <translation>拟合检验</translation>
  </message>
  <message>
   <source>A small p says that the observed shares are further from the predicted ones than chance would put them</source>
   <translation>p 很小，说明观测比例与预测值的差距超出了偶然</translation>
  </message>
  <message>
   <source>Variance inflation</source>
   <translation>方差膨胀</translation>
  </message>
  <message>
   <source>How many times a term's variance is what it would be if it were unrelated to the others. Over 5 is much</source>
   <translation>一项的方差是它与其他项无关时的多少倍。超过 5 就算大</translation>
  </message>
  <message>
   <source>the score</source>
   <translation>得分</translation>
  </message>
  <message>
   <source>residuals by {name}</source>
   <translation>按{name}看残差</translation>
  </message>
  <message>
   <source>click a point for the fit without it</source>
   <translation>点击一个点，看去掉它的拟合</translation>
  </message>
  <message>
   <source>score</source>
   <translation>得分</translation>
  </message>
  <message>
   <source>observed − predicted</source>
   <translation>观测 − 预测</translation>
  </message>
  <message>
   <source>observed</source>
   <translation>观测</translation>
  </message>
  <message>
   <source>predicted</source>
   <translation>预测</translation>
  </message>
  <message>
   <source>deviance residual</source>
   <translation>偏差残差</translation>
  </message>
  <message>
   <source>leverage</source>
   <translation>杠杆值</translation>
  </message>
  <message>
   <source>row {number}</source>
   <translation>第 {number} 行</translation>
  </message>
  <message>
   <source>Cook's distance</source>
   <translation>库克距离</translation>
  </message>
  <message>
   <source>The lift</source>
   <translation>升维</translation>
  </message>
  <message>
   <source>Each point rises by what the curved terms add to its score. Up there a flat sheet divides the classes, and its cut is the curved boundary</source>
   <translation>每个点按弯曲项给它加的分升高。在那个空间里，一张平面就能分开两类，切口正是弯曲的边界</translation>
  </message>
  <message>
   <source>lifted</source>
   <translation>升起</translation>
  </message>
  <message>
   <source>Raise the points, or lay them flat</source>
   <translation>把点升起来，或者放平</translation>
  </message>
  <message>
   <source>This model has no curved terms to lift by. Try degree 2.</source>
   <translation>这个模型没有弯曲项，无从升维。试试 2 次。</translation>
  </message>
  <message>
   <source>weighted sum of {terms}</source>
   <translation>{terms} 的加权和</translation>
  </message>
  <message>
   <source>Likelihood</source>
   <translation>似然</translation>
  </message>
  <message>
   <source>A bar is the chance that the curve gives to what that row really is. A good curve makes all of them long. Drag the curve</source>
   <translation>每根竖条是曲线给这一行真实类别的概率。好的曲线让所有竖条都很长。拖动曲线试试</translation>
  </message>
  <message>
   <source>rows in the order of their scores</source>
   <translation>各行按得分排列</translation>
  </message>
  <message>
   <source>each row's chance of its own label</source>
   <translation>每一行取到自己标签的概率</translation>
  </message>
  <message>
   <source>mean of the bars: the loss J = {loss}</source>
   <translation>竖条的平均：损失 J = {loss}</translation>
  </message>
  <message>
   <source>their mean by weight: the loss J = {loss}</source>
   <translation>竖条的加权平均：损失 J = {loss}</translation>
  </message>
  <message>
   <source>product: L = {product}</source>
   <translation>乘积：L = {product}</translation>
  </message>
  <message>
   <source>−ln(chance)</source>
   <translation>−ln(概率)</translation>
  </message>
  <message>
   <source>Curves</source>
   <translation>曲线</translation>
  </message>
  <message>
   <source>Densities</source>
   <translation>密度</translation>
  </message>
  <message>
   <source>Losses</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>Link functions</source>
   <translation>连接函数</translation>
  </message>
  <message>
   <source>A choice is a hidden utility above zero: normal noise gives probit, logistic logit</source>
   <translation>潜在效用大于零即作出选择：正态噪声得到 Probit，Logistic 噪声得到 Logit</translation>
  </message>
  <message>
   <source>Stretch the logistic curve to match the normal one</source>
   <translation>伸缩 Logistic 曲线，使其贴合正态曲线</translation>
  </message>
  <message>
   <source>Picture</source>
   <translation>图像</translation>
  </message>
  <message>
   <source>What to draw</source>
   <translation>要绘制的内容</translation>
  </message>
  <message>
   <source>noise ε</source>
   <translation>噪声 ε</translation>
  </message>
  <message>
   <source>density</source>
   <translation>密度</translation>
  </message>
  <message>
   <source>hidden utility θᵀx + ε</source>
   <translation>潜在效用 θᵀx + ε</translation>
  </message>
  <message>
   <source>score z of a positive row</source>
   <translation>正类样本的得分 z</translation>
  </message>
  <message>
   <source>click a point</source>
   <translation>单击一个点</translation>
  </message>
  <message>
   <source>the point</source>
   <translation>该点</translation>
  </message>
  <message>
   <source>logistic σ({factor}t)</source>
   <translation>Logistic σ({factor}t)</translation>
  </message>
  <message>
   <source>step function</source>
   <translation>阶跃函数</translation>
  </message>
  <message>
   <source>normal Φ(t)</source>
   <translation>正态 Φ(t)</translation>
  </message>
  <message>
   <source>largest gap {gap:.3f}, at t = ±{where:.2f}</source>
   <translation>最大差距 {gap:.3f}，在 t = ±{where:.2f} 处</translation>
  </message>
  <message>
   <source>step: no noise</source>
   <translation>阶跃：无噪声</translation>
  </message>
  <message>
   <source>normal φ(t)</source>
   <translation>正态 φ(t)</translation>
  </message>
  <message>
   <source>squared error</source>
   <translation>平方误差</translation>
  </message>
  <message>
   <source>area above zero = {share}</source>
   <translation>零以上的面积 = {share}</translation>
  </message>
  <message>
   <source>Loss</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>Cross-entropy: the mean of −ln(the probability given to the true class). One-vs-rest is judged on its normalised probabilities, so that it compares with softmax.</source>
   <translation>交叉熵：−ln(赋予真实类别的概率) 的平均值。一对其余按归一化后的概率计算，以便与 Softmax 比较。</translation>
  </message>
  <message>
   <source>Use a logarithmic scale</source>
   <translation>使用对数刻度</translation>
  </message>
  <message>
   <source>passes over the data</source>
   <translation>遍历数据的轮数</translation>
  </message>
  <message>
   <source>step</source>
   <translation>步</translation>
  </message>
  <message>
   <source>{loss} + penalty</source>
   <translation>{loss} + 惩罚</translation>
  </message>
  <message>
   <source>normalised {loss}</source>
   <translation>归一化{loss}</translation>
  </message>
  <message>
   <source>mean {loss}</source>
   <translation>平均{loss}</translation>
  </message>
  <message>
   <source>training</source>
   <translation>训练</translation>
  </message>
  <message>
   <source>{name}, held out</source>
   <translation>{name}，留出</translation>
  </message>
  <message>
   <source>passes</source>
   <translation>轮</translation>
  </message>
  <message>
   <source>best possible {loss}</source>
   <translation>可达最低值 {loss}</translation>
  </message>
  <message>
   <source>exact fit {loss}</source>
   <translation>精确拟合 {loss}</translation>
  </message>
  <message>
   <source>Average marginal effects</source>
   <translation>平均边际效应</translation>
  </message>
  <message>
   <source>Marginal effects</source>
   <translation>边际效应</translation>
  </message>
  <message>
   <source>How much the probability changes, on average over the rows: for one more unit of a number, or from the reference level to another</source>
   <translation>概率在各行上的平均变化：数值每增加一个单位，或从参照水平变到另一水平</translation>
  </message>
  <message>
   <source>As curves</source>
   <translation>曲线</translation>
  </message>
  <message>
   <source>Each column's effect</source>
   <translation>每一列的效应</translation>
  </message>
  <message>
   <source>change in probability, per unit or against the reference</source>
   <translation>概率的变化，每单位或相对参照</translation>
  </message>
  <message>
   <source>change</source>
   <translation>变化</translation>
  </message>
  <message>
   <source>Network</source>
   <translation>网络图</translation>
  </message>
  <message>
   <source>Each input is multiplied by its weight; the sum is the score; the score becomes a probability. Click a point to send it through</source>
   <translation>每个输入乘以它的权重，加起来是得分，得分再变成概率。点击一个点，让它走一遍</translation>
  </message>
  <message>
   <source>Forward</source>
   <translation>前向</translation>
  </message>
  <message>
   <source>From the inputs to the probability</source>
   <translation>从输入到概率</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>反向</translation>
  </message>
  <message>
   <source>From the error to each weight's gradient</source>
   <translation>从误差到每个权重的梯度</translation>
  </message>
  <message>
   <source>thicker: a larger weight; dashed: a negative one</source>
   <translation>越粗权重越大；虚线表示负权重</translation>
  </message>
  <message>
   <source>each weight's gradient = the error × its input</source>
   <translation>每个权重的梯度 = 误差 × 它的输入</translation>
  </message>
  <message>
   <source>bias</source>
   <translation>偏置</translation>
  </message>
  <message>
   <source>and {count:,} more</source>
   <translation>还有 {count:,} 个</translation>
  </message>
  <message>
   <source>error h − y = {error}</source>
   <translation>误差 h − y = {error}</translation>
  </message>
  <message>
   <source>error {error}</source>
   <translation>误差 {error}</translation>
  </message>
  <message>
   <source>Columns</source>
   <translation>列</translation>
  </message>
  <message>
   <source>Show the other columns</source>
   <translation>显示其他列</translation>
  </message>
  <message>
   <source>L1 strength</source>
   <translation>L1 强度</translation>
  </message>
  <message>
   <source>L2 strength</source>
   <translation>L2 强度</translation>
  </message>
  <message>
   <source>degree</source>
   <translation>次数</translation>
  </message>
  <message>
   <source>Penalty path</source>
   <translation>惩罚路径</translation>
  </message>
  <message>
   <source>A stronger penalty shrinks the coefficients. The loss on rows that the fit has not seen says how strong it should be. Drag the line</source>
   <translation>惩罚越强，系数收缩得越多。该用多强，要看模型在没见过的行上的损失。拖动竖线试试</translation>
  </message>
  <message>
   <source>Along</source>
   <translation>横轴</translation>
  </message>
  <message>
   <source>What is varied</source>
   <translation>改变哪个量</translation>
  </message>
  <message>
   <source>Best</source>
   <translation>最佳</translation>
  </message>
  <message>
   <source>Take the one with the least cross-validated loss</source>
   <translation>取交叉验证损失最小的那个</translation>
  </message>
  <message>
   <source>One SE</source>
   <translation>一个标准误</translation>
  </message>
  <message>
   <source>Take the simplest within a standard error of the best</source>
   <translation>在与最佳相差不超过一个标准误的模型中，取最简单的</translation>
  </message>
  <message>
   <source>drag the line</source>
   <translation>拖动这条线</translation>
  </message>
  <message>
   <source>with a faint L2, {strength:g}</source>
   <translation>加了很弱的 L2：{strength:g}</translation>
  </message>
  <message>
   <source>standardised coefficient</source>
   <translation>标准化系数</translation>
  </message>
  <message>
   <source>cross-validated loss</source>
   <translation>交叉验证损失</translation>
  </message>
  <message>
   <source>best</source>
   <translation>最佳</translation>
  </message>
  <message>
   <source>one SE</source>
   <translation>一个标准误</translation>
  </message>
  <message>
   <source>Show all the points again (or double-click)</source>
   <translation>重新显示所有点（也可双击）</translation>
  </message>
  <message>
   <source>before</source>
   <translation>之前</translation>
  </message>
  <message>
   <source>sum</source>
   <translation>总和</translation>
  </message>
  <message>
   <source>undecided</source>
   <translation>未定</translation>
  </message>
  <message>
   <source>predicts</source>
   <translation>预测为</translation>
  </message>
  <message>
   <source>cases of {name}</source>
   <translation>{name} 的个案</translation>
  </message>
  <message>
   <source>weight</source>
   <translation>权重</translation>
  </message>
  <message>
   <source>misclassified</source>
   <translation>分类错误</translation>
  </message>
  <message>
   <source>larger: more cases</source>
   <translation>越大：个案越多</translation>
  </message>
  <message>
   <source>larger: more weight</source>
   <translation>越大：权重越高</translation>
  </message>
  <message>
   <source>larger: more loss</source>
   <translation>越大：损失越大</translation>
  </message>
  <message>
   <source>larger: more pull</source>
   <translation>越大：拉力越大</translation>
  </message>
  <message>
   <source>in this batch</source>
   <translation>在本批中</translation>
  </message>
  <message>
   <source>they disagree</source>
   <translation>二者不一致</translation>
  </message>
  <message>
   <source>they disagree on {rows:,}</source>
   <translation>二者在 {rows:,} 个点上不一致</translation>
  </message>
  <message>
   <source>95% band of the exact fit</source>
   <translation>精确拟合的 95% 置信带</translation>
  </message>
  <message>
   <source>Probability in 3D</source>
   <translation>三维概率曲面</translation>
  </message>
  <message>
   <source>3D</source>
   <translation>三维</translation>
  </message>
  <message>
   <source>The probability at every place, as a height. From the side it is the S-curve, and from above it is the coloured plane. Drag to turn it</source>
   <translation>把每个位置的概率画成高度。从侧面看是 S 形曲线，从上面看是着色的平面。拖动可以旋转</translation>
  </message>
  <message>
   <source>drag to turn</source>
   <translation>拖动旋转</translation>
  </message>
  <message>
   <source>Probabilities along a line</source>
   <translation>沿直线的概率</translation>
  </message>
  <message>
   <source>Along a line</source>
   <translation>沿直线</translation>
  </message>
  <message>
   <source>Drag the line's handles on the plane. One-vs-rest shows each classifier's own probability</source>
   <translation>在平面上拖动直线的手柄。一对其余显示的是各分类器自己的概率</translation>
  </message>
  <message>
   <source>dashed: one-vs-rest; solid: softmax</source>
   <translation>虚线：一对其余；实线：Softmax</translation>
  </message>
  <message>
   <source>drag the line's handles on the plane</source>
   <translation>在平面上拖动线段的手柄</translation>
  </message>
  <message>
   <source>Resamples</source>
   <translation>重抽样</translation>
  </message>
  <message>
   <source>The fit again, on rows drawn at random from these. How much it then varies is what an interval says</source>
   <translation>从现有的行中随机抽取，再拟合一次。结果变动有多大，正是区间要表达的</translation>
  </message>
  <message>
   <source>Drawn from</source>
   <translation>抽样来源</translation>
  </message>
  <message>
   <source>The bootstrap draws from the rows. Generated points can be drawn afresh</source>
   <translation>自助法从现有的行中抽取。生成的点还可以重新抽取</translation>
  </message>
  <message>
   <source>bootstrap</source>
   <translation>自助法</translation>
  </message>
  <message>
   <source>fresh samples</source>
   <translation>全新样本</translation>
  </message>
  <message>
   <source>{count} refits on resampled rows</source>
   <translation>在重抽的行上拟合 {count} 次</translation>
  </message>
  <message>
   <source>{count} fresh samples, each with its 95% interval</source>
   <translation>{count} 个全新样本，各有自己的 95% 区间</translation>
  </message>
  <message>
   <source>{lost} of {count} samples have no finite optimum</source>
   <translation>{count} 个样本中有 {lost} 个没有有限的最优解</translation>
  </message>
  <message>
   <source>the truth: the fit on the whole population</source>
   <translation>真值：在整个总体上的拟合</translation>
  </message>
  <message>
   <source>misses it</source>
   <translation>没有覆盖真值</translation>
  </message>
  <message>
   <source>the fit's own 95% interval</source>
   <translation>拟合本身的 95% 区间</translation>
  </message>
  <message>
   <source>the middle 95% of the refits</source>
   <translation>各次重拟合的中间 95%</translation>
  </message>
  <message>
   <source>Press Solve to see them as a fan.</source>
   <translation>点击“求解”，就能看到它们组成的扇形。</translation>
  </message>
  <message>
   <source>{covering} of {count} cover it</source>
   <translation>{count} 个中有 {covering} 个覆盖真值</translation>
  </message>
  <message>
   <source>this point is</source>
   <translation>该点属于</translation>
  </message>
  <message>
   <source>this case</source>
   <translation>此个案</translation>
  </message>
  <message>
   <source>odds</source>
   <translation>几率</translation>
  </message>
  <message>
   <source>The same curve as a probability, as odds, or as log-odds</source>
   <translation>同一条曲线，可以看作概率、几率或对数几率</translation>
  </message>
  <message>
   <source>slice</source>
   <translation>切片</translation>
  </message>
  <message>
   <source>Show two features with the others held still. The points then need not lie on their own colour</source>
   <translation>显示两个特征，其余固定不变。此时各点未必落在自己的颜色上</translation>
  </message>
  <message>
   <source>Every row stands at its own score, so it lies on the colour that the model predicts for it</source>
   <translation>每一行都位于自己的得分处，因此落在模型为它预测的颜色上</translation>
  </message>
  <message>
   <source>every row at its own score</source>
   <translation>每行位于自己的得分处</translation>
  </message>
  <message>
   <source>all the other terms ({unit})</source>
   <translation>其余各项（{unit}）</translation>
  </message>
  <message>
   <source>the whole score ({unit})</source>
   <translation>总得分（{unit}）</translation>
  </message>
  <message>
   <source>predicted class; within each, {name}</source>
   <translation>预测类别；每类之内为{name}</translation>
  </message>
  <message>
   <source>true class's lead in score</source>
   <translation>真实类别的得分领先量</translation>
  </message>
  <message>
   <source>rightly predicted</source>
   <translation>预测正确</translation>
  </message>
  <message>
   <source>wrongly predicted</source>
   <translation>预测错误</translation>
  </message>
  <message>
   <source>Sigmoid and threshold</source>
   <translation>Sigmoid 与阈值</translation>
  </message>
  <message>
   <source>A score becomes a probability along the curve; above the threshold it becomes a yes</source>
   <translation>得分沿曲线变为概率；高于阈值则判为“是”</translation>
  </message>
  <message>
   <source>score z = θᵀx</source>
   <translation>得分 z = θᵀx</translation>
  </message>
  <message>
   <source>Simplex</source>
   <translation>单纯形</translation>
  </message>
  <message>
   <source>Each row's three probabilities are one point: at a corner the model is sure of that class, and in the middle it has no idea</source>
   <translation>每一行的三个概率合成一个点：在角上，模型确信是那个类别；在正中，模型毫无把握</translation>
  </message>
  <message>
   <source>one-vs-rest's are divided by their sum to fit in</source>
   <translation>一对其余的概率要除以总和才能放进来</translation>
  </message>
  <message>
   <source>each row's three probabilities</source>
   <translation>每一行的三个概率</translation>
  </message>
  <message>
   <source>sure of {name}</source>
   <translation>确信是 {name}</translation>
  </message>
  <message>
   <source>their sum</source>
   <translation>三者之和</translation>
  </message>
  <message>
   <source>likelihood</source>
   <translation>似然</translation>
  </message>
  <message>
   <source>gradient</source>
   <translation>梯度</translation>
  </message>
  <message>
   <source>update</source>
   <translation>更新</translation>
  </message>
  <message>
   <source>This step</source>
   <translation>当前这一步</translation>
  </message>
  <message>
   <source>The formulas of the model and the optimiser, and the numbers of the step at the cursor</source>
   <translation>模型与优化器的公式，以及当前这一步的数值</translation>
  </message>
  <message>
   <source>g from {rows:,} of n = {all:,}</source>
   <translation>g 来自 n = {all:,} 中的 {rows:,} 个</translation>
  </message>
  <message>
   <source>step {step:,} → {next:,}: {values}</source>
   <translation>第 {step:,} → {next:,} 步：{values}</translation>
  </message>
  <message>
   <source>ended; {step}</source>
   <translation>已结束；{step}</translation>
  </message>
  <message>
   <source>data's units</source>
   <translation>数据单位</translation>
  </message>
  <message>
   <source>standardised θ</source>
   <translation>标准化的 θ</translation>
  </message>
  <message>
   <source>This is where the run ended, and not the exact fit.</source>
   <translation>这是训练结束的位置，并非精确拟合。</translation>
  </message>
  <message>
   <source>at the run's end</source>
   <translation>训练结束时</translation>
  </message>
  <message>
   <source>= next θ</source>
   <translation>= 下一个 θ</translation>
  </message>
  <message>
   <source>Click a point to see its part in the gradient.</source>
   <translation>单击一个点，查看它对梯度的贡献。</translation>
  </message>
  <message>
   <source>point's x</source>
   <translation>该点的 x</translation>
  </message>
  <message>
   <source>its g</source>
   <translation>它的 g</translation>
  </message>
  <message>
   <source>The point ({name}):  z = {z},  h = {h},  y = {y},  loss = {loss}</source>
   <translation>该点（{name}）：z = {z}，h = {h}，y = {y}，损失 = {loss}</translation>
  </message>
  <message>
   <source>Loss surface</source>
   <translation>损失曲面</translation>
  </message>
  <message>
   <source>Contours of the loss over two coefficients, as they are trained. Click to start from there</source>
   <translation>损失关于两个系数（按训练时的尺度）的等高线。单击可从该处开始</translation>
  </message>
  <message>
   <source>The coefficient across</source>
   <translation>横轴上的系数</translation>
  </message>
  <message>
   <source>The coefficient up</source>
   <translation>纵轴上的系数</translation>
  </message>
  <message>
   <source>The loss as a height. Drag to turn it</source>
   <translation>把损失画成高度。拖动可以旋转</translation>
  </message>
  <message>
   <source>standardised θ of {name}</source>
   <translation>{name}的标准化 θ</translation>
  </message>
  <message>
   <source>others held at the optimum</source>
   <translation>其余系数固定在最优解</translation>
  </message>
  <message>
   <source>{outcome}; others held on the way to it</source>
   <translation>{outcome}；其余系数固定在途中</translation>
  </message>
  <message>
   <source>from {rows:,} rows</source>
   <translation>基于 {rows:,} 行</translation>
  </message>
  <message>
   <source>−gradient</source>
   <translation>−梯度</translation>
  </message>
  <message>
   <source>false positive rate</source>
   <translation>假正率</translation>
  </message>
  <message>
   <source>Precision and recall</source>
   <translation>精确率与召回率</translation>
  </message>
  <message>
   <source>Calibration</source>
   <translation>校准</translation>
  </message>
  <message>
   <source>predicted probability</source>
   <translation>预测概率</translation>
  </message>
  <message>
   <source>share positive, 95%</source>
   <translation>正类比例，95%</translation>
  </message>
  <message>
   <source>Gains</source>
   <translation>增益</translation>
  </message>
  <message>
   <source>share of cases called yes</source>
   <translation>判为“是”的个案比例</translation>
  </message>
  <message>
   <source>Lift</source>
   <translation>提升度</translation>
  </message>
  <message>
   <source>lift</source>
   <translation>提升度</translation>
  </message>
  <message>
   <source>Scores</source>
   <translation>得分分布</translation>
  </message>
  <message>
   <source>rows</source>
   <translation>行数</translation>
  </message>
  <message>
   <source>Cost</source>
   <translation>代价</translation>
  </message>
  <message>
   <source>Choosing a threshold</source>
   <translation>选择阈值</translation>
  </message>
  <message>
   <source>ROC and costs</source>
   <translation>ROC 与代价</translation>
  </message>
  <message>
   <source>Drag the operating point: it is the same threshold as everywhere</source>
   <translation>拖动工作点：它与各处的阈值是同一个</translation>
  </message>
  <message>
   <source>Judge on the held-out rows</source>
   <translation>在留出的行上评估</translation>
  </message>
  <message>
   <source>Judge each row by the exact fit on the folds that it is not in</source>
   <translation>每一行都由不含它的各折上的精确拟合来评判</translation>
  </message>
  <message>
   <source>Jump to the lowest cost</source>
   <translation>跳到代价最低处</translation>
  </message>
  <message>
   <source>Jump to the best F1</source>
   <translation>跳到 F1 最高处</translation>
  </message>
  <message>
   <source>Youden</source>
   <translation>约登</translation>
  </message>
  <message>
   <source>Jump to Youden's point: the most recall less false positive rate</source>
   <translation>跳到约登点：召回率减假正率最大处</translation>
  </message>
  <message>
   <source>Jump to the best</source>
   <translation>跳到最佳</translation>
  </message>
  <message>
   <source>rows left out in {count} folds</source>
   <translation>{count} 折中留出的行</translation>
  </message>
  <message>
   <source>Costs; “yes” is {event}</source>
   <translation>代价；“是”指 {event}</translation>
  </message>
  <message>
   <source>these rows are all of one class</source>
   <translation>这些行都属于同一类别</translation>
  </message>
  <message>
   <source>average precision {share}</source>
   <translation>平均精确率 {share}</translation>
  </message>
  <message>
   <source>cost {cost:,.6g}, lowest {lowest:,.6g}</source>
   <translation>代价 {cost:,.6g}，最低 {lowest:,.6g}</translation>
  </message>
  <message>
   <source>KS {ks:.3f}, Gini {gini:.3f}</source>
   <translation>KS {ks:.3f}，基尼系数 {gini:.3f}</translation>
  </message>
  <message>
   <source>{measure} on {rows}</source>
   <translation>{measure}（{rows}）</translation>
  </message>
  <message>
   <source>Side</source>
   <translation>侧面</translation>
  </message>
  <message>
   <source>Look along the boundary</source>
   <translation>顺着边界看</translation>
  </message>
  <message>
   <source>Tilted</source>
   <translation>斜视</translation>
  </message>
  <message>
   <source>Look from an angle; or drag to turn it</source>
   <translation>斜着看；也可以拖动旋转</translation>
  </message>
  <message>
   <source>Top</source>
   <translation>俯视</translation>
  </message>
  <message>
   <source>Look straight down, at the plane</source>
   <translation>从正上方看平面</translation>
  </message>
  <message>
   <source>The main view</source>
   <translation>主视图</translation>
  </message>
  <message>
   <source>More ▾</source>
   <translation>更多 ▾</translation>
  </message>
  <message>
   <source>The other views that suit this model</source>
   <translation>适用于这个模型的其他视图</translation>
  </message>
  <message>
   <source>the average case</source>
   <translation>平均个案</translation>
  </message>
  <message>
   <source>Iris</source>
   <translation>鸢尾花</translation>
  </message>
  <message>
   <source>Iris flowers measured by Edgar Anderson, published by R. A. Fisher (1936); CC BY 4.0.</source>
   <translation>鸢尾花数据，由 Edgar Anderson 测量，R. A. Fisher（1936）发表；CC BY 4.0。</translation>
  </message>
  <message>
   <source>Wine</source>
   <translation>葡萄酒</translation>
  </message>
  <message>
   <source>Italian wines analysed by M. Forina and colleagues, given to UCI by S. Aeberhard; CC BY 4.0.</source>
   <translation>意大利葡萄酒数据，由 M. Forina 及其同事分析，S. Aeberhard 提供给 UCI；CC BY 4.0。</translation>
  </message>
  <message>
   <source>Palmer penguins</source>
   <translation>帕尔默企鹅</translation>
  </message>
  <message>
   <source>Penguins measured by Kristen Gorman and the Palmer Station LTER; CC0.</source>
   <translation>企鹅数据，由 Kristen Gorman 和帕尔默站长期生态研究项目（LTER）测量；CC0。</translation>
  </message>
  <message>
   <source>Beetles: dose and response</source>
   <translation>甲虫：剂量与反应</translation>
  </message>
  <message>
   <source>Flour beetles killed by carbon disulphide, from figures published by C. I. Bliss (1935).</source>
   <translation>被二硫化碳杀死的面粉甲虫，数据由 C. I. Bliss（1935）发表。</translation>
  </message>
  <message>
   <source>Berkeley admissions: a table of counts</source>
   <translation>伯克利录取：一张计数表</translation>
  </message>
  <message>
   <source>Applicants to six Berkeley departments in 1973, from the study by Bickel, Hammel and O'Connell (1975).</source>
   <translation>1973 年伯克利六个系的申请人，出自 Bickel、Hammel 和 O'Connell（1975）的研究。</translation>
  </message>
  <message>
   <source>Digits: 8 × 8 pixels</source>
   <translation>手写数字：8 × 8 像素</translation>
  </message>
  <message>
   <source>Handwritten digits prepared by E. Alpaydin and C. Kaynak (1998); CC BY 4.0.</source>
   <translation>手写数字，由 E. Alpaydin 和 C. Kaynak 整理（1998）；CC BY 4.0。</translation>
  </message>
  <message>
   <source>{story}, synthetic</source>
   <translation>{story}（合成数据）</translation>
  </message>
  <message>
   <source>An exam</source>
   <translation>一场考试</translation>
  </message>
  <message>
   <source>hours of study</source>
   <translation>学习时长</translation>
  </message>
  <message>
   <source>failed</source>
   <translation>不及格</translation>
  </message>
  <message>
   <source>passed</source>
   <translation>及格</translation>
  </message>
  <message>
   <source>result</source>
   <translation>结果</translation>
  </message>
  <message>
   <source>hours of sleep</source>
   <translation>睡眠时长</translation>
  </message>
  <message>
   <source>From a line to a probability</source>
   <translation>从直线到概率</translation>
  </message>
  <message>
   <source>A line is no probability</source>
   <translation>直线不是概率</translation>
  </message>
  <message>
   <source>Will a student pass? Each of these {rows} invented students sits at $y = 1$ for a pass, or $y = 0$ for a fail. Least squares fits a line:
$$z = \theta_0 + \theta_1 x$$
Is its height, the score $z$, the chance of passing? For {outside} students it is below 0 or above 1.</source>
   <translation>学生能及格吗？这里有 {rows} 名虚构的学生，及格的画在 $y = 1$，不及格的画在 $y = 0$。用最小二乘拟合一条直线：
$$z = \theta_0 + \theta_1 x$$
它的高度，即得分 $z$，就是及格的概率吗？对其中 {outside} 名学生，它小于 0 或大于 1。</translation>
  </message>
  <message>
   <source>Point at the student who studied longest. The score is above 1, and has to be cut off.</source>
   <translation>把指针移到学习最久的学生上：得分超过了 1，只好截断。</translation>
  </message>
  <message>
   <source>Squeeze it with the sigmoid</source>
   <translation>Sigmoid 把得分变成概率</translation>
  </message>
  <message>
   <source>Keep a straight line for the score, but squeeze it to between 0 and 1 with the sigmoid:
$$h = \sigma(z) = \frac{1}{1 + e^{-z}}$$
This is logistic regression. A score of 0 is an even chance, here at {crossing:.1f} hours. Above that, we predict a pass.</source>
   <translation>得分仍由一条直线给出，再用 Sigmoid 函数把它压到 0 与 1 之间：
$$h = \sigma(z) = \frac{1}{1 + e^{-z}}$$
这就是逻辑回归。得分为 0 时机会各半，这里对应 {crossing:.1f} 小时；超过它，就预测及格。</translation>
  </message>
  <message>
   <source>Move the pointer from left to right. The score climbs steadily; the probability levels off.</source>
   <translation>把指针从左移到右：得分匀速上升，概率却渐趋平缓。</translation>
  </message>
  <message>
   <source>Far points drag the line</source>
   <translation>远处的点会拖动直线</translation>
  </message>
  <message>
   <source>Add some very keen students, who all pass. That is no surprise, and should change nothing.
But least squares counts a score above 1 as an error, so its line flattens. The even chance moves to {crossing:.1f} hours, and {errors} predictions (ringed) are wrong. The dashed sigmoid stays put.</source>
   <translation>再加入几名特别用功的学生，他们都及格了。这毫不意外，本不该改变什么。
但最小二乘把超过 1 的得分也算作误差，直线因此被拉平：机会各半的位置移到 {crossing:.1f} 小时，{errors} 名学生被判错（带圈的点）。虚线的 Sigmoid 则不为所动。</translation>
  </message>
  <message>
   <source>Set Kind to Logistic. The even chance returns to {pin1.crossing:.1f} hours, with {pin1.errors} wrong.</source>
   <translation>把“类型”设为 Logistic：机会各半的位置回到 {pin1.crossing:.1f} 小时，只判错 {pin1.errors} 人。</translation>
  </message>
  <message>
   <source>Why not a sharp step?</source>
   <translation>为什么不用阶跃函数？</translation>
  </message>
  <message>
   <source>A very steep sigmoid is almost a step: certain to fail below {crossing:.1f} hours, certain to pass above. Yet {errors} students prove it wrong.
And a true step is flat on both sides. Nudge it, and almost always no prediction changes, so nothing says which way is better.</source>
   <translation>极陡的 Sigmoid 几乎就是阶跃函数：不到 {crossing:.1f} 小时必定不及格，超过则必定及格。可是有 {errors} 名学生偏偏相反。
而且真正的阶跃函数两侧都是平的：稍稍挪动它，预测几乎总是不变，也就无从知道往哪边调更好。</translation>
  </message>
  <message>
   <source>Press Solve. The best fit is a gentle curve, which admits doubt where the results mix.</source>
   <translation>点击“求解”：最佳拟合是一条平缓的曲线，在两种结果混杂处承认没有把握。</translation>
  </message>
  <message>
   <source>Score, probability, decision</source>
   <translation>得分、概率、决策</translation>
  </message>
  <message>
   <source>With two inputs, called features, the score has one more term:
$$z = \theta^T x = \theta_0 + \theta_1 x_1 + \theta_2 x_2$$
Each $\theta$ is a coefficient. We predict a pass where $\sigma(z)$ is above a threshold. Equal probability means equal score, so the boundary is straight: the sigmoid does not bend it.</source>
   <translation>有两个输入（即特征）时，得分多出一项：
$$z = \theta^T x = \theta_0 + \theta_1 x_1 + \theta_2 x_2$$
各个 $\theta$ 称为系数。$\sigma(z)$ 高于阈值时，就预测及格。概率相同意味着得分相同，所以决策边界是直线：Sigmoid 不会使它弯曲。</translation>
  </message>
  <message>
   <source>Raise Threshold to 0.9. The boundary slides towards the passes, and stays straight.</source>
   <translation>把“阈值”提高到 0.9：边界向及格的一侧平移，仍是直线。</translation>
  </message>
  <message>
   <source>A shop</source>
   <translation>一家商店</translation>
  </message>
  <message>
   <source>quality</source>
   <translation>质量</translation>
  </message>
  <message>
   <source>price</source>
   <translation>价格</translation>
  </message>
  <message>
   <source>choice</source>
   <translation>选择</translation>
  </message>
  <message>
   <source>Hidden utility: probit and logit</source>
   <translation>潜在效用：Probit 与 Logit</translation>
  </message>
  <message>
   <source>Will the customer buy?</source>
   <translation>顾客会买吗？</translation>
  </message>
  <message>
   <source>Invented customers each see an offer of quality $x_1$ and price $x_2$, where 0 is average. They buy if its utility, its worth to them, is above zero:
$$u = \theta^T x + \varepsilon &gt; 0$$
The noise $\varepsilon$ is mood, taste and all that we cannot measure. We see only the choice.</source>
   <translation>每位虚构的顾客面对一件质量为 $x_1$、价格为 $x_2$ 的商品（0 表示平均水平）。若效用，即它对顾客的价值，大于零就购买：
$$u = \theta^T x + \varepsilon &gt; 0$$
噪声 $\varepsilon$ 代表心情、喜好等一切测不到的因素。我们只能看到选择。</translation>
  </message>
  <message>
   <source>Lower Noise to 0.3. Far fewer customers choose against the line.</source>
   <translation>把“噪声”降到 0.3：选择与直线的预测相反的顾客少了很多。</translation>
  </message>
  <message>
   <source>A probability is an area</source>
   <translation>概率是一块面积</translation>
  </message>
  <message>
   <source>For one offer the score $\theta^T x$ is fixed, and noise spreads the utility around it. The chance of a sale is the area above zero.
With standard normal noise, that area is called $\Phi$:
$$P(u &gt; 0) = \Phi(\theta^T x)$$
This is the probit model.</source>
   <translation>对一件给定的商品，得分 $\theta^T x$ 是确定的，噪声使效用散布在它周围。成交的概率就是零点右侧的面积。
若噪声服从标准正态分布，这块面积记作 $\Phi$：
$$P(u &gt; 0) = \Phi(\theta^T x)$$
这就是 Probit 模型。</translation>
  </message>
  <message>
   <source>Click customers on each side of the line, then one on it: there the area is a half.</source>
   <translation>单击直线两侧的顾客，再单击线上的一位：那里的面积是一半。</translation>
  </message>
  <message>
   <source>Choices reveal the utility</source>
   <translation>从选择反推效用</translation>
  </message>
  <message>
   <source>We made these data, so we know the truth: $x_1$ weighs {true_coefficient[1]:.1f} and $x_2$ weighs {true_coefficient[2]:.1f}. From {rows} choices alone, probit finds {coefficient[1]:.2f} and {coefficient[2]:.2f}.
But doubling every utility would change no choice. So we only ever learn the weights relative to the size of the noise.</source>
   <translation>数据是我们生成的，所以真值已知：$x_1$ 的权重是 {true_coefficient[1]:.1f}，$x_2$ 的是 {true_coefficient[2]:.1f}。仅凭 {rows} 次选择，Probit 就估计出 {coefficient[1]:.2f} 和 {coefficient[2]:.2f}。
但把所有效用加倍，任何选择都不会变。所以我们只能得知权重相对于噪声的大小。</translation>
  </message>
  <message>
   <source>Set Noise to 2. The customers’ weights are the same, yet the fitted ones roughly halve.</source>
   <translation>把“噪声”设为 2：顾客的权重没变，拟合出的权重却大约减半。</translation>
  </message>
  <message>
   <source>Other noise gives the sigmoid</source>
   <translation>换一种噪声，得到 Sigmoid</translation>
  </message>
  <message>
   <source>Let the noise be logistic instead: also a bell, with heavier tails. The area above zero is then exactly the sigmoid:
$$P(u &gt; 0) = \sigma(\theta^T x)$$
This is the logit model: logistic regression. Its noise is wider, so its curve is gentler. With no noise, we would have the step.</source>
   <translation>改用 Logistic 分布的噪声：同样是钟形，但尾部更厚。这时零点右侧的面积恰好是 Sigmoid：
$$P(u &gt; 0) = \sigma(\theta^T x)$$
这就是 Logit 模型，即逻辑回归。它的噪声更分散，曲线也就更平缓。若没有噪声，得到的就是阶跃函数。</translation>
  </message>
  <message>
   <source>Tick “× 1.702” to rescale the score. The largest gap falls from 0.12 to under 0.01.</source>
   <translation>勾选“× 1.702”来缩放得分：最大差距从 0.12 降到 0.01 以下。</translation>
  </message>
  <message>
   <source>Two scales, one boundary</source>
   <translation>两种尺度，同一条边界</translation>
  </message>
  <message>
   <source>Fit both to the same customers, and the boundaries all but coincide. Quality weighs {coefficient[1]:.2f} in logit and {pin1.coefficient[1]:.2f} in probit: nearly the same belief, on two scales.
From here on we use logit, whose formulas are simpler.</source>
   <translation>用两种模型拟合同一批顾客，两条边界几乎重合。质量的权重在 Logit 中是 {coefficient[1]:.2f}，在 Probit 中是 {pin1.coefficient[1]:.2f}：判断几乎相同，只是尺度不同。
此后我们都用公式更简单的 Logit。</translation>
  </message>
  <message>
   <source>Switch Kind between Logistic and Probit. The equation changes; the picture hardly does.</source>
   <translation>把“类型”在 Logistic 和 Probit 之间切换：方程变了，图却几乎不变。</translation>
  </message>
  <message>
   <source>extra hours</source>
   <translation>多学的小时数</translation>
  </message>
  <message>
   <source>From likelihood to cross-entropy</source>
   <translation>从似然到交叉熵</translation>
  </message>
  <message>
   <source>How likely was what happened?</source>
   <translation>已发生的事有多大可能？</translation>
  </message>
  <message>
   <source>These {rows} invented students studied more or less than usual. Which curve suits them best? Treat each result as the toss of a biased coin, a Bernoulli trial, with chance $h$ of a pass:
$$P(y \mid x) = h^y\,(1 - h)^{1 - y}$$
That is $h$ for a pass ($y = 1$), and $1 - h$ for a fail.</source>
   <translation>这 {rows} 名虚构的学生比平常多学或少学了几小时。哪条曲线最适合他们？把每个结果看作抛一枚不均匀的硬币，即一次伯努利试验，及格的概率为 $h$：
$$P(y \mid x) = h^y\,(1 - h)^{1 - y}$$
及格（$y = 1$）时它等于 $h$，不及格时等于 $1 - h$。</translation>
  </message>
  <message>
   <source>Point at a ringed student and read $h$. What really happened had less than an even chance.</source>
   <translation>把指针移到带圈的学生上，读出 $h$：模型给实际结果的概率不到一半。</translation>
  </message>
  <message>
   <source>Make the data likely</source>
   <translation>让数据最有可能出现</translation>
  </message>
  <message>
   <source>If the students are independent, their chances multiply. The product is the likelihood of the coefficients:
$$L(\theta) = \prod_i P(y_i \mid x_i)$$
This flat curve gives everyone a half, so $L = 0.5^{{rows}}$, about one in a thousand. The best fit is the one with the maximum likelihood.</source>
   <translation>若各个学生相互独立，他们的概率就可以相乘。这个乘积称为系数的似然：
$$L(\theta) = \prod_i P(y_i \mid x_i)$$
这条水平线给每个人的概率都是一半，所以 $L = 0.5^{{rows}}$，约为千分之一。最佳拟合就是使似然最大的那一个。</translation>
  </message>
  <message>
   <source>Drag the two sliders to raise the likelihood. Can you make it five times as large?</source>
   <translation>拖动两个滑块来提高似然。你能把它提高到五倍吗？</translation>
  </message>
  <message>
   <source>Logarithms turn it into a sum</source>
   <translation>取对数，乘积变成求和</translation>
  </message>
  <message>
   <source>With {rows} synthetic points, even the best likelihood is tiny. Thousands more would round it to zero in a computer. So take its logarithm:
$$\ln L = \sum_i \ln P(y_i \mid x_i)$$
Here that is {log_likelihood:.1f}. The logarithm rises whenever $L$ does, so the same coefficients win.</source>
   <translation>有 {rows} 个合成的点时，即使最大的似然也小得可怜；再多几千个点，计算机就会把它舍入成零。所以取对数：
$$\ln L = \sum_i \ln P(y_i \mid x_i)$$
这里它等于 {log_likelihood:.1f}。对数随 $L$ 增大而增大，所以最佳系数不变。</translation>
  </message>
  <message>
   <source>Raise Points to 5,000. The likelihood has hundreds of zeros; its log is an ordinary number.</source>
   <translation>把“点数”提高到 5,000：似然的小数点后有几百个零，它的对数却是个普通的数。</translation>
  </message>
  <message>
   <source>Cross-entropy: the mean surprise</source>
   <translation>交叉熵：平均的意外程度</translation>
  </message>
  <message>
   <source>Flip the sign and average. The result is a loss to minimise, the cross-entropy:
$$J = -\frac{1}{n} \sum_i \ln P(y_i \mid x_i)$$
The least $J$ is the greatest likelihood. Each student is drawn larger for more loss. This poor line has $J = {loss:.2f}$; the best has {best_loss:.2f}.</source>
   <translation>变号再取平均，就得到一个要最小化的损失，即交叉熵：
$$J = -\frac{1}{n} \sum_i \ln P(y_i \mid x_i)$$
$J$ 最小就是似然最大。学生的损失越大，点就画得越大。这条不好的直线有 $J = {loss:.2f}$，最好的是 {best_loss:.2f}。</translation>
  </message>
  <message>
   <source>Point at the line, and drag a handle to turn it. How low can you get the loss?</source>
   <translation>把指针移到直线上，拖动手柄转动它。你能把损失降到多低？</translation>
  </message>
  <message>
   <source>Sure and wrong costs most</source>
   <translation>自信的错误代价最大</translation>
  </message>
  <message>
   <source>A student who passed costs
$$-\ln h = \ln(1 + e^{-z})$$
This log-loss fades when the model is sure and right, and grows without limit when it is sure and wrong. Counting mistakes (0/1) gives no slope to follow. A line’s squared error punishes even being very right.</source>
   <translation>一名及格学生的损失是
$$-\ln h = \ln(1 + e^{-z})$$
这就是对数损失：模型自信且正确时，它趋于零；自信却错误时，它无限增大。只数错误个数（0/1）没有坡度可循；直线的平方误差则连“非常正确”也要惩罚。</translation>
  </message>
  <message>
   <source>Click a pass near the line, then one deep among the fails. Its mark moves up the log-loss.</source>
   <translation>先单击直线附近的一名及格者，再单击深入不及格一侧的：标记移向对数损失更高处。</translation>
  </message>
  <message>
   <source>Gradient descent</source>
   <translation>梯度下降</translation>
  </message>
  <message>
   <source>Walk downhill</source>
   <translation>沿着下坡走</translation>
  </message>
  <message>
   <source>No formula gives the best coefficients for these invented students, so we search. Each place on the map is one curve; the contours show its loss. The gradient $g$ points uphill, so step the other way:
$$\theta \leftarrow \theta - \alpha\,g$$
The loss is convex: one valley, no false bottoms.</source>
   <translation>对这些虚构的学生，最佳系数没有现成的公式，只能搜索。图上每个位置对应一条曲线，等高线表示它的损失。梯度 $g$ 指向上坡，所以朝反方向迈步：
$$\theta \leftarrow \theta - \alpha\,g$$
损失是凸函数：只有一个山谷，没有假的谷底。</translation>
  </message>
  <message>
   <source>Click anywhere on the loss surface to start there. Every path ends at the same lowest point.</source>
   <translation>在损失曲面上任意处单击，从那里出发：每条路径都通向同一个最低点。</translation>
  </message>
  <message>
   <source>Every error pulls</source>
   <translation>每个误差都在拉动</translation>
  </message>
  <message>
   <source>The sigmoid’s slope is $h(1 - h)$. It cancels in the chain rule, and leaves a simple gradient:
$$g = \frac{1}{n} \sum_i (h_i - y_i)\,x_i$$
Each student pulls by their error times their features (with a 1 for $\theta_0$). Larger points pull harder. At the best fit, the pulls balance.</source>
   <translation>Sigmoid 的导数是 $h(1 - h)$。它在链式法则中被约去，留下简洁的梯度：
$$g = \frac{1}{n} \sum_i (h_i - y_i)\,x_i$$
每名学生的拉力等于误差乘以特征（$\theta_0$ 对应的特征为 1）。点越大，拉力越大。在最佳拟合处，各拉力恰好平衡。</translation>
  </message>
  <message>
   <source>Press Play. Students who are safely on the correct side shrink, and all but stop pulling.</source>
   <translation>点击“播放”：稳稳落在正确一侧的学生逐渐变小，几乎不再拉动。</translation>
  </message>
  <message>
   <source>Small steps crawl</source>
   <translation>步子太小，走得太慢</translation>
  </message>
  <message>
   <source>The learning rate $\alpha$ sets how far each step goes. At {rate}, descent reaches the bottom in {steps} steps. At {pin1.rate}, the other run heads the same way, but is still short of it after {pin1.steps}.
Steps shorten by themselves as the ground levels out.</source>
   <translation>学习率 $\alpha$ 决定每一步走多远。取 {rate} 时，{steps} 步就到达谷底。取 {pin1.rate} 时，方向相同，但走了 {pin1.steps} 步仍未到达。
随着地势变平，步子会自行变短。</translation>
  </message>
  <message>
   <source>Raise Learning rate to 5, and press Play. It takes less than half as many steps.</source>
   <translation>把“学习率”提高到 5，再点击“播放”：所需步数不到原来的一半。</translation>
  </message>
  <message>
   <source>Big steps overshoot</source>
   <translation>步子太大，越过谷底</translation>
  </message>
  <message>
   <source>The gradient only tells us the slope underfoot. At a rate of {rate}, a step leaps across the valley and lands high on the other side.
The loss jumps up and down, and never settles at its best of {best_loss:.2f}. More steps will not help.</source>
   <translation>梯度只告诉我们脚下的坡度。学习率为 {rate} 时，一步就跃过山谷，落到对面的高处。
损失上下跳动，始终不能稳定在最小值 {best_loss:.2f}。再多走几步也无济于事。</translation>
  </message>
  <message>
   <source>Lower Learning rate to 10, and press Play. The zigzag dies away.</source>
   <translation>把“学习率”降到 10，再点击“播放”：来回振荡很快消失。</translation>
  </message>
  <message>
   <source>Put features on one scale</source>
   <translation>把特征放到同一尺度</translation>
  </message>
  <message>
   <source>So far each feature was standardised for training, by its mean and standard deviation:
$$x \leftarrow \frac{x - \bar{x}}{s}$$
In raw hours the valley is long and narrow. A rate small enough for its steep walls crawls along its floor, and has not arrived after {steps} steps.</source>
   <translation>此前，每个特征在训练前都减去均值、除以标准差，即标准化：
$$x \leftarrow \frac{x - \bar{x}}{s}$$
直接用小时数，山谷又长又窄。学习率要小到适应陡峭的谷壁，沿谷底就只能爬行，{steps} 步后仍未到达。</translation>
  </message>
  <message>
   <source>Tick Standardise, and press Play. The valley rounds out, and the same rate gets far closer.</source>
   <translation>勾选“标准化”，再点击“播放”：山谷变圆，同样的学习率能走得近得多。</translation>
  </message>
  <message>
   <source>The same rule as linear regression</source>
   <translation>与线性回归同一条规则</translation>
  </message>
  <message>
   <source>Linear regression has the very same update:
$$\theta \leftarrow \theta - \frac{\alpha}{n} \sum_i (h_i - y_i)\,x_i$$
Only $h$ differs: $z$ there, $\sigma(z)$ here. That is no accident. Both are generalised linear models, one for normal outcomes and one for Bernoulli outcomes, fitted by maximum likelihood.</source>
   <translation>线性回归的更新规则与此完全相同：
$$\theta \leftarrow \theta - \frac{\alpha}{n} \sum_i (h_i - y_i)\,x_i$$
不同的只是 $h$：那里是 $z$，这里是 $\sigma(z)$。这并非巧合：二者都是用最大似然拟合的广义线性模型，结果分别服从正态分布和伯努利分布。</translation>
  </message>
  <message>
   <source>Set Kind to Least squares. The formulas for $h$ and the loss change; the gradient’s does not.</source>
   <translation>把“类型”设为“最小二乘”：$h$ 和损失的公式变了，梯度的公式却没变。</translation>
  </message>
  <message>
   <source>Batches, noise and Newton</source>
   <translation>批量、随机与牛顿法</translation>
  </message>
  <message>
   <source>One student at a time</source>
   <translation>一次只看一名学生</translation>
  </message>
  <message>
   <source>Batch descent reads all {rows} of these invented students before each step. With millions, that is slow. Stochastic descent steps after just one, in shuffled order:
$$\theta \leftarrow \theta - \alpha\,(h_i - y_i)\,x_i$$
Such a step is cheap, and right on average, but may well go uphill.</source>
   <translation>批量梯度下降每走一步，都要读完这 {rows} 名虚构的学生；若有几百万人就太慢了。随机梯度下降打乱顺序，每看一人就走一步：
$$\theta \leftarrow \theta - \alpha\,(h_i - y_i)\,x_i$$
这样的一步开销很小，平均而言方向正确，但也可能走成上坡。</translation>
  </message>
  <message>
   <source>Press → again and again. The lit student makes the next step, and a misclassified one jolts the line.</source>
   <translation>反复按 → 键：点亮的学生决定下一步，被判错的学生会使直线猛地一动。</translation>
  </message>
  <message>
   <source>Mini-batches calm the noise</source>
   <translation>小批量让噪声平息</translation>
  </message>
  <message>
   <source>Mini-batch descent averages the gradient over a small batch $B$ of students:
$$g = \frac{1}{|B|} \sum_{i \in B} (h_i - y_i)\,x_i$$
Their noise partly cancels. This path sees 4 at a time; the smooth, dashed one sees all {rows}. The three methods differ only in which rows of data a step sees.</source>
   <translation>小批量梯度下降在一小批学生 $B$ 上对梯度取平均：
$$g = \frac{1}{|B|} \sum_{i \in B} (h_i - y_i)\,x_i$$
各人带来的噪声部分抵消。这条路径每次看 4 人，平滑的虚线每次看全部 {rows} 人。三种方法的区别，只在于每一步看哪些行的数据。</translation>
  </message>
  <message>
   <source>Raise Batch size to 64, and press Play. The path hugs the dashed one.</source>
   <translation>把“批量大小”提高到 64，再点击“播放”：路径紧贴虚线。</translation>
  </message>
  <message>
   <source>A fair race counts passes</source>
   <translation>公平的比赛按轮数计</translation>
  </message>
  <message>
   <source>Steps differ in cost, so count passes over the data, or epochs. In one pass batch descent takes a single step, and stochastic descent takes {rows}.
After two passes at the same rate, the loss is {pin1.loss:.2f} for batch, {loss:.2f} for mini-batch and {pin2.loss:.2f} for stochastic descent. The best possible is {best_loss:.2f}.</source>
   <translation>每一步的开销不同，所以改数遍历数据的轮数。一轮之中，批量梯度下降只走一步，随机梯度下降却走 {rows} 步。
学习率相同，两轮之后的损失：批量为 {pin1.loss:.2f}，小批量为 {loss:.2f}，随机为 {pin2.loss:.2f}。可能的最小值是 {best_loss:.2f}。</translation>
  </message>
  <message>
   <source>Press Play. Stochastic descent is near the bottom before batch has finished its first step.</source>
   <translation>点击“播放”：批量梯度下降还没走完第一步，随机梯度下降就已接近谷底。</translation>
  </message>
  <message>
   <source>Slow down to settle</source>
   <translation>放慢脚步才能停稳</translation>
  </message>
  <message>
   <source>At the bottom the pulls balance, but each student alone still pulls. So at a fixed rate, stochastic descent wanders around the best fit for ever.
The cure is to let the rate fall with the step number $t$, by a decay $d$:
$$\alpha_t = \frac{\alpha}{1 + d\,t}$$</source>
   <translation>在谷底各拉力总体平衡，但单个学生仍在拉动。所以学习率固定时，随机梯度下降会一直在最佳拟合附近徘徊。
办法是让学习率随步数 $t$ 下降，快慢由衰减 $d$ 决定：
$$\alpha_t = \frac{\alpha}{1 + d\,t}$$</translation>
  </message>
  <message>
   <source>Set Decay to 0.05, and press Play. The tangle shrinks, and the loss goes quiet.</source>
   <translation>把“衰减”设为 0.05，再点击“播放”：乱成一团的路径收拢，损失趋于平稳。</translation>
  </message>
  <message>
   <source>Newton reads the curvature</source>
   <translation>牛顿法利用曲率</translation>
  </message>
  <message>
   <source>These synthetic features are correlated, so the valley is narrow. Newton’s method also uses its curvature $H$, and aims for the bottom:
$$\theta \leftarrow \theta - H^{-1} g$$
It arrives in {steps} steps; {pin1.steps} are too few for batch descent. Each step costs more, and is shortened if it overshoots, but needs no learning rate.</source>
   <translation>这两个合成的特征彼此相关，所以山谷很窄。牛顿法还利用曲率 $H$，直接瞄准谷底：
$$\theta \leftarrow \theta - H^{-1} g$$
它 {steps} 步就到达，批量梯度下降 {pin1.steps} 步还没到。每一步的开销更大，走过头时还要缩短，但不需要学习率。</translation>
  </message>
  <message>
   <source>Press Home, then → four times. Newton is already lower than descent is at the end.</source>
   <translation>按 Home 键，再按四次 → 键：牛顿法的损失已经低于梯度下降的最终值。</translation>
  </message>
  <message>
   <source>A bank’s loans</source>
   <translation>银行贷款</translation>
  </message>
  <message>
   <source>debt (% of pay)</source>
   <translation>负债收入比（%）</translation>
  </message>
  <message>
   <source>credit used (%)</source>
   <translation>额度使用率（%）</translation>
  </message>
  <message>
   <source>good</source>
   <translation>正常</translation>
  </message>
  <message>
   <source>bad</source>
   <translation>违约</translation>
  </message>
  <message>
   <source>loan</source>
   <translation>贷款</translation>
  </message>
  <message>
   <source>The threshold: who gets a loan?</source>
   <translation>阈值：贷款批给谁？</translation>
  </message>
  <message>
   <source>A probability is not a decision</source>
   <translation>概率还不是决策</translation>
  </message>
  <message>
   <source>A bank has {rows} synthetic (invented) loans. A loan is bad if the borrower defaults, and the model gives that a probability $h(x)$. The bank must still decide: above a threshold $t$ it predicts “bad”, and refuses.
$$h(x) &gt; t \quad\Leftrightarrow\quad \theta^T x &gt; \ln\frac{t}{1-t}$$</source>
   <translation>一家银行有 {rows} 笔合成（虚构）的贷款。模型给出每位借款人违约的概率 $h(x)$，但决定仍要由银行来做：概率高于阈值 $t$ 就预测为“违约”，拒绝放贷。
$$h(x) &gt; t \quad\Leftrightarrow\quad \theta^T x &gt; \ln\frac{t}{1-t}$$</translation>
  </message>
  <message>
   <source>Drag Threshold down to 0.20. The boundary slides without turning, and the model stays the same.</source>
   <translation>把“阈值”拖到 0.20。边界只平移、不转动，模型本身没有变。</translation>
  </message>
  <message>
   <source>Accuracy can flatter</source>
   <translation>准确率会骗人</translation>
  </message>
  <message>
   <source>Only {count[1]} of the {rows} borrowers default: the classes are imbalanced. With a threshold of {threshold:.2f} the bank refuses nobody.
Its accuracy, the share of predictions that are right, is still {accuracy:.0%}. Yet it misses every single default.</source>
   <translation>{rows} 位借款人中只有 {count[1]} 位违约：类别不平衡。阈值为 {threshold:.2f} 时，银行谁也不拒绝。
它的准确率（预测正确的比例）仍有 {accuracy:.0%}，却漏掉了每一笔违约。</translation>
  </message>
  <message>
   <source>Set Threshold to 0.50. The bank now catches many defaults, but accuracy barely moves.</source>
   <translation>把“阈值”设为 0.50。银行查出了不少违约，准确率却几乎没变。</translation>
  </message>
  <message>
   <source>Recall and precision</source>
   <translation>召回率与精确率</translation>
  </message>
  <message>
   <source>Two questions say more than accuracy.
Of those who default, how many are refused? That is recall: {recall:.0%}.
Of those who are refused, how many would default? That is precision: {precision:.0%}.
Raising one usually lowers the other.</source>
   <translation>有两个问题比准确率更能说明情况。
违约的人中，有多少被拒绝？这是召回率：{recall:.0%}。
被拒绝的人中，有多少真会违约？这是精确率：{precision:.0%}。
提高一个，通常会降低另一个。</translation>
  </message>
  <message>
   <source>Lower Threshold to 0.10. Recall rises, and precision falls as good customers are refused.</source>
   <translation>把“阈值”降到 0.10。召回率上升；好客户也被拒绝，精确率随之下降。</translation>
  </message>
  <message>
   <source>Every threshold at once</source>
   <translation>一次看遍所有阈值</translation>
  </message>
  <message>
   <source>The ROC curve has a point for each threshold: recall against the false positive rate, the share of good customers refused. Guessing gives the diagonal.
The area under it, AUC = {auc:.2f}, is the chance that a random defaulter scores higher than a random repayer.</source>
   <translation>每个阈值对应 ROC 曲线上的一个点：纵轴是召回率，横轴是假正率，即好客户被拒绝的比例。随机猜测得到对角线。
曲线下面积 AUC = {auc:.2f}，就是随机抽一位违约者，其得分高于随机一位还款者的概率。</translation>
  </message>
  <message>
   <source>Drag the point along the curve. The threshold changes, but the curve and its AUC do not.</source>
   <translation>沿曲线拖动那个点。阈值在变，曲线和 AUC 不变。</translation>
  </message>
  <message>
   <source>Let the costs choose</source>
   <translation>让代价来决定</translation>
  </message>
  <message>
   <source>Refusing a good customer (a wrong yes) costs 1; missing a default (a wrong no) costs 5. If the probabilities are right, refusing is cheaper on average when
$$5h &gt; 1 - h \quad\Leftrightarrow\quad h &gt; \frac{1}{6}$$
At {threshold:.2f}, mistakes cost {cost}. On these loans the lowest cost is {least_cost}, at {cheapest_threshold:.2f}.</source>
   <translation>拒绝一位好客户（误报）的代价是 1，漏掉一笔违约（漏报）的代价是 5。若概率准确，平均而言拒绝更划算的条件是
$$5h &gt; 1 - h \quad\Leftrightarrow\quad h &gt; \frac{1}{6}$$
阈值为 {threshold:.2f} 时总代价是 {cost}。在这批贷款上，最低代价是 {least_cost}，对应阈值 {cheapest_threshold:.2f}。</translation>
  </message>
  <message>
   <source>Set Wrong no to 20, then press Cost under “Jump to the best”. The bank turns more cautious.</source>
   <translation>把“漏报”设为 20，再按“跳到最佳”下的“代价”。银行变得更加谨慎。</translation>
  </message>
  <message>
   <source>Drilling for water</source>
   <translation>打井找水</translation>
  </message>
  <message>
   <source>east</source>
   <translation>向东</translation>
  </message>
  <message>
   <source>north</source>
   <translation>向北</translation>
  </message>
  <message>
   <source>dry</source>
   <translation>无水</translation>
  </message>
  <message>
   <source>wet</source>
   <translation>有水</translation>
  </message>
  <message>
   <source>well</source>
   <translation>水井</translation>
  </message>
  <message>
   <source>Curves, overfitting and penalties</source>
   <translation>曲线边界、过拟合与惩罚</translation>
  </message>
  <message>
   <source>The sigmoid bends no boundary</source>
   <translation>Sigmoid 不会让边界弯曲</translation>
  </message>
  <message>
   <source>These synthetic (invented) points form two rings. The sigmoid is curved, but the boundary is where the score is zero, and that is a straight line:
$$\theta_0 + \theta_1 x_1 + \theta_2 x_2 = 0$$
The fitted line gets {accuracy:.0%} right, much like tossing a coin.</source>
   <translation>这些合成（虚构）的点构成两个圆环。Sigmoid 是弯的，但边界位于得分为零处，那是一条直线：
$$\theta_0 + \theta_1 x_1 + \theta_2 x_2 = 0$$
拟合出的直线只分对了 {accuracy:.0%}，和抛硬币差不多。</translation>
  </message>
  <message>
   <source>Raise Degree to 2, which adds squares and a product to the score. The line becomes a ring.</source>
   <translation>把“次数”调到 2，给得分加上平方项和乘积项。直线变成了圆环。</translation>
  </message>
  <message>
   <source>New terms do the bending</source>
   <translation>让边界弯曲的是新的项</translation>
  </message>
  <message>
   <source>Degree 2 adds the terms $x_1^2$, $x_1 x_2$ and $x_2^2$. The score is still a weighted sum, so it is trained just as before.
Here opposite corners agree. The product $x_1 x_2$ tells them from the other two, and its coefficient, {coefficient[4]:.2f}, is by far the largest in size.</source>
   <translation>次数为 2 时，多了 $x_1^2$、$x_1 x_2$ 和 $x_2^2$ 三项。得分仍是加权和，所以训练方法和以前一样。
这里对角上的点同属一类。乘积 $x_1 x_2$ 能把两组对角分开，它的系数绝对值最大：{coefficient[4]:.2f}。</translation>
  </message>
  <message>
   <source>Change Shape to Circles. The two squares take over from the product.</source>
   <translation>把“形状”改为“同心圆”。两个平方项取代了乘积项。</translation>
  </message>
  <message>
   <source>Overfitting: learning the noise</source>
   <translation>过拟合：把噪声也学了进去</translation>
  </message>
  <message>
   <source>On this synthetic (invented) map of wells, degree 6 has {terms} coefficients for {rows} training points. It twists to get {accuracy:.0%} of them right.
The hollow points were held out: training never saw them. It gets only {held_out_accuracy:.0%} of those right. Learning a sample’s accidents is overfitting.</source>
   <translation>在这张合成（虚构）的水井地图上，次数为 6 时，{rows} 个训练点对应 {terms} 个系数，边界扭来扭去，分对了其中的 {accuracy:.0%}。
空心点是留出的，训练时从未见过。这些点它只分对了 {held_out_accuracy:.0%}。模型学到的是样本中的偶然，这就是过拟合。</translation>
  </message>
  <message>
   <source>Lower Degree to 3. Held-out accuracy rises. Untick “held out”: on the training points it has fallen.</source>
   <translation>把“次数”降到 3：留出点的准确率上升了。再取消勾选“留出”：训练点的准确率却下降了。</translation>
  </message>
  <message>
   <source>L2: a price on large coefficients</source>
   <translation>L2：让大系数付出代价</translation>
  </message>
  <message>
   <source>Wild twists need large coefficients. An L2 penalty of strength $\lambda$ charges for them, sparing the intercept. Training minimises the loss plus
$$\frac{\lambda}{2} \sum_{j \geq 1} \theta_j^2$$
The degree is still 6, but the boundary is calm, and held-out accuracy is {held_out_accuracy:.0%}.</source>
   <translation>剧烈的扭曲需要很大的系数。强度为 $\lambda$ 的 L2 惩罚让它们付出代价（截距除外）。训练要最小化的是损失加上
$$\frac{\lambda}{2} \sum_{j \geq 1} \theta_j^2$$
次数仍是 6，边界却平缓了，留出点的准确率为 {held_out_accuracy:.0%}。</translation>
  </message>
  <message>
   <source>Slide L2 from end to end. Too little overfits; too much leaves most points near 50:50.</source>
   <translation>把“L2”从一端拖到另一端。太小会过拟合；太大则多数点的概率都接近一半。</translation>
  </message>
  <message>
   <source>L1: dropping terms altogether</source>
   <translation>L1：把一些项彻底去掉</translation>
  </message>
  <message>
   <source>An L1 penalty charges for absolute values instead, and can set a coefficient to exactly zero.
$$\lambda \sum_{j \geq 1} |\theta_j|$$
These rings are fitted at degree 3, yet the product and every cubic term have gone. The two squares, which a ring needs, survive.</source>
   <translation>L1 惩罚改用绝对值，能把系数压到恰好为零。
$$\lambda \sum_{j \geq 1} |\theta_j|$$
这里用 3 次多项式拟合圆环，乘积项和所有三次项却都消失了，而圆环所需的两个平方项留了下来。</translation>
  </message>
  <message>
   <source>Change Penalty to L2 (ridge). The dropped terms come back: small, but not zero.</source>
   <translation>把“惩罚”改为“L2（岭回归）”。被去掉的项又回来了：系数很小，但不为零。</translation>
  </message>
  <message>
   <source>Seeds in a greenhouse</source>
   <translation>温室里的种子</translation>
  </message>
  <message>
   <source>soil temperature (°C)</source>
   <translation>土壤温度（°C）</translation>
  </message>
  <message>
   <source>dormant</source>
   <translation>休眠</translation>
  </message>
  <message>
   <source>sprouts</source>
   <translation>发芽</translation>
  </message>
  <message>
   <source>seed</source>
   <translation>种子</translation>
  </message>
  <message>
   <source>When no best fit exists</source>
   <translation>当最佳拟合不存在时</translation>
  </message>
  <message>
   <source>Too good to fit</source>
   <translation>分得太干净，反而无解</translation>
  </message>
  <message>
   <source>In this synthetic (invented) trial of {rows} seeds, every warm seed sprouts and every cold one stays dormant. One cut divides the classes perfectly. This is called separation.
It looks like the easiest case of all. Yet after {steps} steps, descent has not settled.</source>
   <translation>在这个合成（虚构）的试验中有 {rows} 粒种子：温度高的全都发芽，温度低的全都休眠。一刀就能把两类完全分开，这叫作分离。
这看起来是最容易的情形，可是走了 {steps} 步，梯度下降仍未停下。</translation>
  </message>
  <message>
   <source>Press Play. The curve soon gets every seed right, and then keeps getting steeper.</source>
   <translation>按“播放”。曲线很快就分对了所有种子，之后却还在不断变陡。</translation>
  </message>
  <message>
   <source>Steeper is always better</source>
   <translation>越陡，损失越小</translation>
  </message>
  <message>
   <source>Once every seed is on its correct side, doubling all the coefficients keeps the cut and makes every prediction surer. So the loss $J$ falls:
$$J(\theta) &gt; J(2\theta) &gt; J(4\theta) &gt; \cdots &gt; 0$$
No finite coefficients are best. The slope here, {coefficient[1]:.1f}, only records when we stopped.</source>
   <translation>一旦每粒种子都在正确的一侧，把所有系数加倍，分界点不变，每个预测却更有把握。于是损失 $J$ 下降：
$$J(\theta) &gt; J(2\theta) &gt; J(4\theta) &gt; \cdots &gt; 0$$
任何有限的系数都不是最好的。这里的斜率 {coefficient[1]:.1f} 只反映我们何时停下。</translation>
  </message>
  <message>
   <source>Change Optimiser to Newton’s method and press Play. The loss dives towards 0, and the curve becomes a cliff.</source>
   <translation>把“优化器”改为“牛顿法”，再按“播放”。损失直奔 0 而去，曲线变成了悬崖。</translation>
  </message>
  <message>
   <source>One exception is enough</source>
   <translation>一个例外就够了</translation>
  </message>
  <message>
   <source>Add one warm seed that stays dormant. Now no cut is perfect, and a very steep curve would be confidently wrong about some seed, at a great loss.
So a best fit exists again, with slope {coefficient[1]:.2f}. Separation is common in small samples, and with many terms.</source>
   <translation>加入一粒温度高却仍休眠的种子。现在怎么切都不完美，过陡的曲线总会对某粒种子错得很自信，损失很大。
于是最佳拟合又存在了，斜率为 {coefficient[1]:.2f}。样本小或项很多时，分离很常见。</translation>
  </message>
  <message>
   <source>Drag the warm dormant seed to the left, past every sprouting seed. The curve becomes a cliff.</source>
   <translation>把那粒温度高的休眠种子向左拖，越过所有发芽的种子。曲线变成了悬崖。</translation>
  </message>
  <message>
   <source>A penalty restores a best fit</source>
   <translation>惩罚让最佳拟合重新存在</translation>
  </message>
  <message>
   <source>Back to the separated seeds. With an L2 penalty, a steeper curve gains less and less, while its price keeps growing. The two balance at a slope of {coefficient[1]:.2f}.
The answer is finite, but it depends on the strength that we chose.</source>
   <translation>回到完全分离的种子。加上 L2 惩罚后，曲线越陡，收益越小，代价却越来越大。二者在斜率为 {coefficient[1]:.2f} 时达到平衡。
答案是有限的，但它取决于我们选的惩罚强度。</translation>
  </message>
  <message>
   <source>Lower L2 step by step. The weaker the penalty, the steeper the curve.</source>
   <translation>逐步调小“L2”。惩罚越弱，曲线越陡。</translation>
  </message>
  <message>
   <source>Firth’s correction</source>
   <translation>Firth 校正</translation>
  </message>
  <message>
   <source>Firth’s correction is a penalty with no strength to choose. It was designed to reduce the bias of small samples, and it also keeps coefficients finite under separation.
Here the slope is {coefficient[1]:.2f}: warmth helps, but {rows} seeds cannot prove a perfect cut.</source>
   <translation>Firth 校正是一种无需选择强度的惩罚。它本是为减小小样本的偏差而设计的，在分离时也能让系数保持有限。
这里的斜率是 {coefficient[1]:.2f}：温暖有助于发芽，但 {rows} 粒种子不足以证明存在完美的分界。</translation>
  </message>
  <message>
   <source>Change Penalty to None. The cliff returns, with a warning that no finite fit exists.</source>
   <translation>把“惩罚”改为“无”。悬崖又出现了，并有警告说不存在有限的拟合。</translation>
  </message>
  <message>
   <source>Sorting fruit</source>
   <translation>水果分拣</translation>
  </message>
  <message>
   <source>weight (g)</source>
   <translation>重量（克）</translation>
  </message>
  <message>
   <source>sugar (%)</source>
   <translation>含糖量（%）</translation>
  </message>
  <message>
   <source>plum</source>
   <translation>李子</translation>
  </message>
  <message>
   <source>apple</source>
   <translation>苹果</translation>
  </message>
  <message>
   <source>fig</source>
   <translation>无花果</translation>
  </message>
  <message>
   <source>fruit</source>
   <translation>水果</translation>
  </message>
  <message>
   <source>Shirt sizes</source>
   <translation>衬衫尺码</translation>
  </message>
  <message>
   <source>chest (cm)</source>
   <translation>胸围（厘米）</translation>
  </message>
  <message>
   <source>age (years)</source>
   <translation>年龄（岁）</translation>
  </message>
  <message>
   <source>small</source>
   <translation>小号</translation>
  </message>
  <message>
   <source>medium</source>
   <translation>中号</translation>
  </message>
  <message>
   <source>large</source>
   <translation>大号</translation>
  </message>
  <message>
   <source>shirt size</source>
   <translation>尺码</translation>
  </message>
  <message>
   <source>Many classes: one-vs-rest</source>
   <translation>多分类：一对其余</translation>
  </message>
  <message>
   <source>Three yes-or-no questions</source>
   <translation>三个是非题</translation>
  </message>
  <message>
   <source>A machine sorts {rows} synthetic (invented) fruits into three kinds. Our model answers only yes or no, so ask three times: plum or not? Apple or not? Fig or not?
One-vs-rest fits a separate logistic regression, called a classifier, to each question.</source>
   <translation>一台机器要把 {rows} 个合成（虚构）的水果分成三种。我们的模型只会回答是或否，那就问三次：是不是李子？是不是苹果？是不是无花果？
一对其余为每个问题单独拟合一个逻辑回归，称为分类器。</translation>
  </message>
  <message>
   <source>Press Play. Each small panel learns its own line, and takes no notice of the other two.</source>
   <translation>按“播放”。每个小图各学各的直线，不理会另外两个。</translation>
  </message>
  <message>
   <source>The most confident one wins</source>
   <translation>最有把握的胜出</translation>
  </message>
  <message>
   <source>Each dashed line is where one classifier starts to say yes. In the hatched region none says yes; in the cross-hatched ones, several do.
So we do not count yeses. We pick the class with the largest probability:
$$\hat{y} = \arg\max_k \, h_k(x)$$</source>
   <translation>每条虚线是一个分类器开始说“是”的位置。在斜线区域，没有分类器说“是”；在网格区域，不止一个说“是”。
所以我们不去数“是”，而是选概率最大的类别：
$$\hat{y} = \arg\max_k \, h_k(x)$$</translation>
  </message>
  <message>
   <source>Raise Threshold to 0.90. The hatched region grows, but the solid borders do not move.</source>
   <translation>把“阈值”调到 0.90。斜线区域变大了，实线边界却不动。</translation>
  </message>
  <message>
   <source>They need not add up to 1</source>
   <translation>概率之和不一定是 1</translation>
  </message>
  <message>
   <source>The curves show each classifier’s probability along the line across the plane. A fruit is of exactly one kind, so the three ought to add up to 1.
But they were fitted separately: at the upper end, apple and fig are both far above a half. Dividing by the sum is only a repair.</source>
   <translation>三条曲线是沿平面上那条线段各分类器给出的概率。一个水果只属于一种，三个概率之和本应为 1。
但它们是分别拟合的：在线段上端，苹果和无花果的概率都远高于一半。除以三者之和，只是事后的补救。</translation>
  </message>
  <message>
   <source>Drag the line’s upper end to where the solid borders meet. There the three add up to far less than 1.</source>
   <translation>把线段的上端拖到三条实线的交点。在那里，三者之和远小于 1。</translation>
  </message>
  <message>
   <source>The class in the middle</source>
   <translation>夹在中间的类别</translation>
  </message>
  <message>
   <source>These synthetic customers buy small, medium or large shirts. No straight line can cut medium from the rest, which lie on both sides of it.
So its classifier says yes to nobody. Medium still wins the middle, but only because the other two are lower still.</source>
   <translation>这些合成的顾客购买小号、中号或大号衬衫。其余两类分居中号两侧，没有一条直线能把中号单独切出来。
所以它的分类器对谁都不说“是”。中号仍能赢得中间地带，只因另外两个的概率更低。</translation>
  </message>
  <message>
   <source>Raise Degree to 2. Medium’s classifier can now enclose the middle, and says yes there.</source>
   <translation>把“次数”调到 2。中号的分类器现在能圈出中间地带，并在那里说“是”。</translation>
  </message>
  <message>
   <source>extra large</source>
   <translation>加大号</translation>
  </message>
  <message>
   <source>Softmax, and where it differs</source>
   <translation>Softmax 及其不同之处</translation>
  </message>
  <message>
   <source>Probabilities that add up to 1</source>
   <translation>总和为 1 的概率</translation>
  </message>
  <message>
   <source>Here is the synthetic (invented) fruit again. Softmax gives each class $k$ a score $z_k = \theta_k^T x$, makes the scores positive, and divides by their total:
$$p_k = \frac{e^{z_k}}{\sum_j e^{z_j}}$$
The probabilities add up to 1 everywhere: one class gains only what the others lose.</source>
   <translation>还是那批合成（虚构）的水果。Softmax 给每个类别 $k$ 一个得分 $z_k = \theta_k^T x$，把得分变成正数，再除以它们的总和：
$$p_k = \frac{e^{z_k}}{\sum_j e^{z_j}}$$
概率之和处处为 1：一个类别所得，正是其他类别所失。</translation>
  </message>
  <message>
   <source>Drag the line’s upper end to where the borders meet. Each class gets a third.</source>
   <translation>把线段的上端拖到三条边界的交点。每个类别各得三分之一。</translation>
  </message>
  <message>
   <source>One matrix, trained together</source>
   <translation>一个矩阵，一起训练</translation>
  </message>
  <message>
   <source>The coefficients form a matrix, with a row for each class. One fruit’s loss is $-\ln p$ of its true class, and its gradient for row $k$ is familiar:
$$(p_k - y_k)\,x$$
Here $y_k$ is 1 for the true class, otherwise 0. Each $p_k$ depends on every row, so they learn together.</source>
   <translation>系数构成一个矩阵，每个类别一行。一个水果的损失是其真实类别的 $-\ln p$，它对第 $k$ 行的梯度很眼熟：
$$(p_k - y_k)\,x$$
其中 $y_k$ 对真实类别取 1，否则取 0。每个 $p_k$ 都依赖所有的行，所以各行是一起学的。</translation>
  </message>
  <message>
   <source>Press Play. Apple learns to favour weight, and fig to favour sugar.</source>
   <translation>按“播放”。苹果学会了看重重量，无花果学会了看重含糖量。</translation>
  </message>
  <message>
   <source>Softmax is not one-vs-rest</source>
   <translation>Softmax 不是一对其余</translation>
  </message>
  <message>
   <source>Both models give each of four shirt sizes a linear score, and pick the largest. But they minimise different losses, so they draw different borders.
In the yellow regions they disagree, and {disagreements} of these {rows} synthetic customers would get a different shirt.</source>
   <translation>两个模型都给四种衬衫尺码各一个线性得分，并选最大的。但它们最小化的损失不同，画出的边界也不同。
在黄色区域，二者的判断不一致：这 {rows} 位合成的顾客中，有 {disagreements} 位会拿到不同的尺码。</translation>
  </message>
  <message>
   <source>Raise Degree to 2, so that one-vs-rest can enclose the middle sizes. They now disagree about far fewer customers.</source>
   <translation>把“次数”调到 2，让一对其余能圈出中间的尺码。二者判断不一致的顾客少多了。</translation>
  </message>
  <message>
   <source>Sure of the middle</source>
   <translation>对中间也有把握</translation>
  </message>
  <message>
   <source>Back to three sizes. In softmax, medium’s score need only beat its rivals’, so its probability peaks in the middle. One-vs-rest’s stays flat.
Accuracy is alike, but the probabilities are not: the cross-entropy is {softmax.loss:.2f}, against {ovr.loss:.2f} for one-vs-rest scaled to add up to 1.</source>
   <translation>回到三种尺码。在 Softmax 中，中号的得分只需胜过对手，所以它的概率在中间隆起，而一对其余的几乎是平的。
二者准确率相近，概率却不同：Softmax 的交叉熵是 {softmax.loss:.2f}，一对其余（归一化后）是 {ovr.loss:.2f}。</translation>
  </message>
  <message>
   <source>Raise Confidence to 0.80, to leave less certain cases grey. One-vs-rest gives up far more.</source>
   <translation>把“置信度”调到 0.80，把握不足的区域会变灰。一对其余放弃的要多得多。</translation>
  </message>
  <message>
   <source>With two classes, it is the sigmoid</source>
   <translation>只有两类时，它就是 Sigmoid</translation>
  </message>
  <message>
   <source>Adding the same number to every score changes no probability: only differences matter. With two classes, as in these synthetic points, there is just one difference:
$$\frac{e^{z_1}}{e^{z_0} + e^{z_1}} = \sigma(z_1 - z_0)$$
So logistic regression is softmax for two classes.</source>
   <translation>给所有得分加上同一个数，概率不变：起作用的只是得分之差。像这些合成的点一样只有两类时，差只有一个：
$$\frac{e^{z_1}}{e^{z_0} + e^{z_1}} = \sigma(z_1 - z_0)$$
所以，逻辑回归就是两个类别的 Softmax。</translation>
  </message>
  <message>
   <source>Change Kind to Logistic. The boundary and the coefficients stay just as they are.</source>
   <translation>把“类型”改为“Logistic”。边界和系数都保持不变。</translation>
  </message>
  <message>
   <source>bill depth</source>
   <translation>喙厚</translation>
  </message>
  <message>
   <source>female</source>
   <translation>雌性</translation>
  </message>
  <message>
   <source>male</source>
   <translation>雄性</translation>
  </message>
  <message>
   <source>sex</source>
   <translation>性别</translation>
  </message>
  <message>
   <source>species</source>
   <translation>物种</translation>
  </message>
  <message>
   <source>Adelie</source>
   <translation>阿德利</translation>
  </message>
  <message>
   <source>Chinstrap</source>
   <translation>帽带</translation>
  </message>
  <message>
   <source>Gentoo</source>
   <translation>巴布亚</translation>
  </message>
  <message>
   <source>flipper (mm)</source>
   <translation>鳍长（毫米）</translation>
  </message>
  <message>
   <source>body mass (g)</source>
   <translation>体重（克）</translation>
  </message>
  <message>
   <source>Reading the coefficients</source>
   <translation>解读系数</translation>
  </message>
  <message>
   <source>The score is the log-odds</source>
   <translation>得分就是对数优势</translation>
  </message>
  <message>
   <source>Real data: {rows} penguins, measured by Kristen Gorman and the Palmer Station LTER. Does a deep bill mean a male?
The odds of male are $h/(1-h)$, and the score is their logarithm:
$$\ln\frac{h}{1-h} = \theta_0 + \theta_1 x$$
Each millimetre of depth adds {coefficient[1]:.2f} to these log-odds.</source>
   <translation>真实数据：Kristen Gorman 和帕尔默站 LTER 测量的 {rows} 只企鹅。喙厚的就是雄性吗？
雄性的优势是 $h/(1-h)$，得分就是它的对数：
$$\ln\frac{h}{1-h} = \theta_0 + \theta_1 x$$
喙厚每增加 1 毫米，对数优势增加 {coefficient[1]:.2f}。</translation>
  </message>
  <message>
   <source>In the Calculator, type 17, 18, 21 and 22. Each millimetre adds the same score, but not the same probability.</source>
   <translation>在“计算器”中依次输入 17、18、21 和 22。每毫米增加的得分相同，增加的概率却不同。</translation>
  </message>
  <message>
   <source>The odds ratio</source>
   <translation>优势比</translation>
  </message>
  <message>
   <source>Adding to the log-odds multiplies the odds. The factor for one more millimetre is the odds ratio:
$$e^{\theta_1} = {odds_ratio[1]:.2f}$$
It multiplies the odds, not the probability. Above 1, the odds rise with the feature; below 1, they fall; 1 means no association.</source>
   <translation>对数优势做加法，优势就做乘法。喙厚每增加 1 毫米所乘的倍数叫作优势比：
$$e^{\theta_1} = {odds_ratio[1]:.2f}$$
它乘的是优势，不是概率。大于 1，优势随特征增大；小于 1，随特征减小；等于 1 表示没有关联。</translation>
  </message>
  <message>
   <source>Change Positive to female. The coefficient changes sign, and the odds ratio becomes its reciprocal.</source>
   <translation>把“正类”改为“雌性”。系数变号，优势比变成原来的倒数。</translation>
  </message>
  <message>
   <source>How sure is the slope?</source>
   <translation>斜率有多可靠？</translation>
  </message>
  <message>
   <source>Other penguins would give another slope. Its 95% interval runs from {low[1]:.2f} to {high[1]:.2f}; if the model is right, such intervals catch the true value in about 95% of samples.
This one excludes 0, an odds ratio of 1. The band shows the curve’s uncertainty.</source>
   <translation>换一批企鹅，斜率就会不同。它的 95% 置信区间是 {low[1]:.2f} 到 {high[1]:.2f}；若模型正确，这样的区间在约 95% 的样本中能包含真值。
这个区间不含 0（即优势比为 1）。阴影带表示曲线的不确定性。</translation>
  </message>
  <message>
   <source>Raise Held out to 75%. With a quarter of the penguins, the interval is about twice as wide.</source>
   <translation>把“留出”调到 75%。只用四分之一的企鹅，区间宽度约为原来的两倍。</translation>
  </message>
  <message>
   <source>An input that is not a number</source>
   <translation>不是数值的输入</translation>
  </message>
  <message>
   <source>Species is discrete. Adelie is the reference, and each other species gets a term that is 1 or 0.
At equal bill depth, a Gentoo’s log-odds of being male are {coefficient[3]:.1f} higher than an Adelie’s: Gentoos have shallow bills. Chinstrap’s interval, {low[2]:.2f} to {high[2]:.2f}, shows no clear difference.</source>
   <translation>物种是离散的。以阿德利企鹅为参照，其余每个物种各有一个取 1 或 0 的项。
喙厚相同时，巴布亚企鹅为雄性的对数优势比阿德利高 {coefficient[3]:.1f}，因为它们的喙本来就薄。帽带企鹅的区间是 {low[2]:.2f} 到 {high[2]:.2f}，看不出明显差别。</translation>
  </message>
  <message>
   <source>Point at 16.5 mm in each species’ row. The same bill says female for two species, and male for Gentoo.</source>
   <translation>把指针放在每个物种的 16.5 毫米处。同样的喙厚，在两个物种中预测为雌性，在巴布亚中却是雄性。</translation>
  </message>
  <message>
   <source>With the other inputs held fixed</source>
   <translation>其他输入保持不变时</translation>
  </message>
  <message>
   <source>Males have longer flippers on average. Yet beside body mass, the flipper’s coefficient is negative: {coefficient[1]:.3f}.
It compares penguins of equal mass, and among those, long flippers suggest a female of a larger species. A coefficient depends on the other inputs, and is no proof of cause.</source>
   <translation>雄性的鳍平均更长。可是和体重一起拟合时，鳍长的系数却是负的：{coefficient[1]:.3f}。
它比较的是体重相同的企鹅；其中鳍长的，更可能是大型物种的雌性。系数取决于模型中的其他输入，也不能证明因果。</translation>
  </message>
  <message>
   <source>In the Calculator, raise the flipper to 220 and leave the mass alone. The probability of male falls.</source>
   <translation>在“计算器”中把鳍长调到 220，体重不变。雄性的概率下降了。</translation>
  </message>
 </context>
</TS>
