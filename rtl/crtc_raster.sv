// The line counter C9, RA and the frame's parity. Interlaced video has four ways of counting (19.8):
//
//   type 0      C9 counts by ones, and RA is twice C9
//   type 1      C9 counts by twos, and a row has R9+1 lines in two frames
//   type 2      C9 counts as ever, and RA is twice another counter, which starts again at the half row
//   types 3, 4  C9 counts by twos, and a row has R9+2 lines in two frames
module crtc_raster (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic [2:0] type_i,
  input  logic       char_en_i,
  input  logic [4:0] r9_i,
  input  logic [4:0] r9_was_i,
  input  logic       written_i,
  input  logic       video_i,           // interlaced video
  input  logic       video_was_i,
  input  logic       line_end_i,
  input  logic       counts_line_i,
  input  logic       restarts_i,
  input  logic       frame_end_i,
  input  logic       in_adjust_d_i,
  input  logic       odd_row_q_i,
  input  logic       odd_row_d_i,
  input  logic       r6_met_i,
  output logic [4:0] c9_o,
  output logic [4:0] c9_d_o,
  output logic       row_last_o,        // the line is its row's last
  output logic       row_last_was_o,    // by R9 as it was
  output logic       row_saves_o,       // MA' is saved in this line
  output logic       parity_o,          // 1 is odd
  output logic       parity_d_o,
  output logic       next_parity_o,     // of the next frame
  output logic       sixteen_frames_o,
  output logic [4:0] ra_o,
  output logic [4:0] ra_now_o
);
  logic [4:0] c9_q, c9_ivm_d, c9_ivm_q, frames, frames_q, ra_d, ra_q;

  logic type0, type1, type2, asic;
  assign type0 = type_i == cpc_pkg::Hd6845s;
  assign type1 = type_i == cpc_pkg::Um6845r;
  assign type2 = type_i == cpc_pkg::Mc6845;
  assign asic  = cpc_pkg::is_asic(type_i);

  // Types 0 and 2 turn the parity only if C4 has met R6 (19.5.2, 19.5.4).
  assign parity_o         = frames[0];
  assign next_parity_o    = parity_o ^ (r6_met_i || !(type0 || type2));
  assign parity_d_o       = frame_end_i ? next_parity_o : parity_o;
  assign sixteen_frames_o = frames_q[4];

  function automatic logic is_row_last(input logic [4:0] c9, input logic [4:0] r9);
    if (asic) is_row_last = c9 >= r9;  // 10.3.4.1
    // Type 0 tests RA, which follows R8 a line late. R9 is rounded up to the line's parity at once (19.8.1).
    else if (type0) is_row_last = ra_q == r9 + 5'(video_i && frames_q[0] != (r9[0] && !odd_row_q_i));
    else if (type1 && video_i) is_row_last = (c9 + 5'(!r9[0])) >> 1 == r9 >> 1;  // 19.8.2
    else is_row_last = c9 == r9;
  endfunction

  // Type 1: rows of an odd height take even and odd lines in turn, and this row has the other kind.
  logic row_swaps;
  assign row_swaps = odd_row_q_i && !r9_i[0];

  always_comb begin
    c9_o           = c9_q;
    frames         = frames_q;
    ra_now_o       = ra_q;
    row_last_o     = is_row_last(c9_q, r9_i);
    row_last_was_o = row_last_o;
    row_saves_o    = type2 && video_i ? c9_ivm_q == r9_i >> 1 : row_last_o;  // 19.8.3
    if (written_i) begin
      row_last_was_o = is_row_last(c9_q, r9_was_i);
      if (type2) ra_now_o = video_i ? {c9_ivm_q[3:0], frames_q[0]} : c9_q;  // at once (19.5.4)
      if (type1 && video_i != video_was_i) begin
        // Bit 0 of C9 changes at once. As the character ends, it and the parity are brought into step (19.5.3).
        ra_now_o       = c9_q ^ 5'(row_swaps);
        row_saves_o    = is_row_last(ra_now_o, r9_i);
        frames[0]      = video_i ? frames_q[0] && c9_q[0] : ra_now_o[0];
        c9_o[0]        = frames[0] ^ (video_i && row_swaps);
        row_last_o     = is_row_last(c9_o, r9_i);
        row_last_was_o = row_last_o;
      end
    end
  end

  logic by_twos;
  assign by_twos = video_i && (type1 || (asic && !in_adjust_d_i));

  always_comb begin
    c9_d_o   = c9_o;
    c9_ivm_d = c9_ivm_q;
    if (line_end_i) begin
      if (frame_end_i) c9_d_o = 5'(by_twos && parity_d_o);
      // Rows of an odd height take even and odd lines in turn (19.8.2, 19.8.4).
      else if (restarts_i) c9_d_o = 5'(by_twos && c9_o[0] != (r9_i[0] ^ type1));
      else if (counts_line_i) c9_d_o = c9_o + (by_twos ? 5'd2 : 5'd1);

      if (type2) c9_ivm_d = frame_end_i || restarts_i || c9_q == r9_i >> 1 ? 5'd0 : c9_ivm_q + 5'd1;
    end

    if (type0 && !line_end_i) ra_d = ra_q;
    else if (type0 && video_i) ra_d = {c9_d_o[3:0], parity_d_o ^ (odd_row_d_i && r9_i[0])};
    else if (type2 && video_i) ra_d = {c9_ivm_d[3:0], parity_d_o};
    else ra_d = c9_d_o;
  end

  assign ra_o = ra_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      c9_q     <= 5'd0;
      c9_ivm_q <= 5'd0;
      frames_q <= 5'd0;
      ra_q     <= 5'd0;
    end else if (char_en_i) begin
      ra_q <= ra_d;
      if (line_end_i || written_i) begin
        c9_q     <= c9_d_o;
        frames_q <= frame_end_i ? frames + 5'(next_parity_o != parity_o) : frames;
        if (type2) c9_ivm_q <= c9_ivm_d;
      end
    end else begin
      ra_q <= ra_now_o;
    end
  end
endmodule
